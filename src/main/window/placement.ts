import type { Display, Rectangle, Size } from 'electron';
import type { DisplayChoice } from '../../contract/hosting';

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

const smallerArea = (a: Size, b: Size): number => Math.min(a.width * a.height, b.width * b.height);

/** Returns the part of a display that a window may ask for. */
export function usableAreaOf({
  workArea,
  scaleFactor,
}: Pick<Display, 'workArea' | 'scaleFactor'>): Rectangle {
  const spare = Number.isInteger(scaleFactor) ? 0 : ROUNDING;
  return { ...workArea, width: workArea.width - spare, height: workArea.height - spare };
}

/** Returns the smallest size that the window may be resized to. It is never larger than the work area. */
export const minimumSize = (area: Size): Size => ({
  width: Math.min(MIN_SIZE.width, area.width),
  height: Math.min(MIN_SIZE.height, area.height - TITLE_BAR),
});

/**
 * Fits the saved bounds inside the display that has most of them. If they are on no display, centres the window on the
 * primary one.
 */
export function placeWindow(
  saved: Rectangle | undefined,
  primary: Rectangle,
  displays: Rectangle[],
): Rectangle {
  const [best] = saved
    ? displays
        .filter((area) => overlap(area, saved) > 0)
        .sort((a, b) => overlap(b, saved) - overlap(a, saved))
    : [];
  const area = best ?? primary;
  const least = minimumSize(area);
  const width = clamp((saved ?? DEFAULT_SIZE).width, least.width, area.width);
  const height = clamp((saved ?? DEFAULT_SIZE).height, least.height, area.height);
  const wanted =
    best && saved ? saved : { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 };
  return {
    x: Math.round(clamp(wanted.x, area.x, area.x + area.width - width)),
    y: Math.round(clamp(wanted.y, area.y, area.y + area.height - height)),
    width,
    height,
  };
}

/** Returns the displays that do not mirror `own`. Linux lists a mirror as a second display in the same place. */
export const displaysBeside = <D extends Pick<Display, 'bounds'>>(own: D, displays: D[]): D[] =>
  displays.filter(({ bounds }) => overlap(bounds, own.bounds) * 2 < smallerArea(bounds, own.bounds));

/** Says on which side of `own` another display is, in the system's arrangement. */
export function sideOf(other: Rectangle, own: Rectangle): DisplayChoice['side'] {
  if (other.x + other.width <= own.x + ROUNDING) return 'left';
  if (other.x >= own.x + own.width - ROUNDING) return 'right';
  return other.y < own.y ? 'above' : 'below';
}

/** Returns the bounds of a small window in the corner of a display, for a projector that has no display of its own. */
export function windowedBounds(display: Pick<Display, 'workArea' | 'scaleFactor'>): Rectangle {
  const area = usableAreaOf(display);
  return { x: area.x, y: area.y, ...minimumSize(area) };
}
