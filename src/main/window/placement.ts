import type { Display, Rectangle, Size } from 'electron';

const MIN_SIZE = { width: 800, height: 450 };
const DEFAULT_SIZE = { width: 1280, height: 760 };
/** On Linux the title bar is added outside the window's own size. */
const TITLE_BAR = 40;
/** At a scale such as 125%, rounding to the screen's pixels can make a window this much larger. */
const ROUNDING = 2;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** The part of a display that a window may ask for. */
export function roomOn({ workArea, scaleFactor }: Pick<Display, 'workArea' | 'scaleFactor'>): Rectangle {
  const spare = Number.isInteger(scaleFactor) ? 0 : ROUNDING;
  return { ...workArea, width: workArea.width - spare, height: workArea.height - spare };
}

/** The least that the window may be dragged to. The work area has the last word, however small it is. */
export const minimumSize = (area: Size): Size => ({
  width: Math.min(MIN_SIZE.width, area.width),
  height: Math.min(MIN_SIZE.height, area.height - TITLE_BAR),
});

/** The saved bounds, kept inside the display that has most of them, or centred on the primary one if none has. */
export function placeWindow(
  saved: Rectangle | undefined,
  primary: Rectangle,
  displays: Rectangle[],
): Rectangle {
  const [home] = saved
    ? displays
        .filter((area) => overlap(area, saved) > 0)
        .sort((a, b) => overlap(b, saved) - overlap(a, saved))
    : [];
  const area = home ?? primary;
  const least = minimumSize(area);
  const width = clamp((saved ?? DEFAULT_SIZE).width, least.width, area.width);
  const height = clamp((saved ?? DEFAULT_SIZE).height, least.height, area.height);
  const wanted =
    home && saved ? saved : { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 };
  return {
    x: Math.round(clamp(wanted.x, area.x, area.x + area.width - width)),
    y: Math.round(clamp(wanted.y, area.y, area.y + area.height - height)),
    width,
    height,
  };
}

type Screen = Pick<Display, 'id' | 'bounds' | 'workArea' | 'scaleFactor'>;

/** Full screen on another display. With none, a small window in the corner, where the console can still be seen. */
export function placeProjector(
  own: Screen,
  displays: Screen[],
): { display: Screen; bounds: Rectangle; fullscreen: boolean } {
  const other = displays.find(({ id }) => id !== own.id);
  if (other) return { display: other, bounds: other.bounds, fullscreen: true };
  const area = roomOn(own);
  const size = minimumSize(area);
  const bounds = { x: area.x + area.width - size.width, y: area.y, ...size };
  return { display: own, bounds, fullscreen: false };
}
