type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** Enter, ArrowUp, F1 and the like. The three exceptions are what a key reports when it has typed nothing yet. */
const NAMED_KEY = /^(?!Dead$|Process$|Unidentified$)[A-Z]\w+$/;
const PLACE = /^(?:Key|Digit|Numpad)([A-Z\d])$/;

/**
 * What a key means as a shortcut, in lower case. One that types a Latin letter, a digit or "?" means that.
 * Any other goes by its place, so that the shortcuts work under a Russian, Thai or French layout.
 */
export function keyOf({ key, code, shiftKey }: Press): string {
  if (/^[a-z\d?]$/i.test(key) || NAMED_KEY.test(key)) return key.toLowerCase();
  if (code === 'Slash' && shiftKey) return '?';
  if (code === 'Period') return '.';
  return (PLACE.exec(code)?.[1] ?? key).toLowerCase();
}
