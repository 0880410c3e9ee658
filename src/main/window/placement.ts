import type { Rectangle } from 'electron';

export const MIN_SIZE = { width: 900, height: 600 };
const DEFAULT_SIZE = { width: 1280, height: 760 };

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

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
  const width = clamp((saved ?? DEFAULT_SIZE).width, MIN_SIZE.width, area.width);
  const height = clamp((saved ?? DEFAULT_SIZE).height, MIN_SIZE.height, area.height);
  const wanted =
    home && saved ? saved : { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 };
  return {
    x: Math.round(clamp(wanted.x, area.x, area.x + area.width - width)),
    y: Math.round(clamp(wanted.y, area.y, area.y + area.height - height)),
    width,
    height,
  };
}
