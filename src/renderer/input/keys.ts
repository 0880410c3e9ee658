type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/**
 * Matches key names such as Enter, ArrowUp and F1. The three exceptions are what a character key reports when it has
 * typed nothing yet.
 */
const NAMED_KEY = /^(?!Dead$|Process$|Unidentified$)[A-Z]\w+$/;
const PLACE = /^(?:Key|Digit|Numpad)([A-Z\d])$/;

/**
 * Returns the shortcut that a key stands for, in lower case. A key that types a Latin letter, a digit or "?" stands for
 * that character. Any other letter or digit key is read by its position on the keyboard, so that the shortcuts work
 * with a Russian, Thai or French layout.
 */
export function keyNameOf({ key, code, shiftKey }: Press): string {
  if (/^[a-z\d?]$/i.test(key) || NAMED_KEY.test(key)) return key.toLowerCase();
  if (code === 'Slash' && shiftKey) return '?';
  if (code === 'Period') return '.';
  return (PLACE.exec(code)?.[1] ?? key).toLowerCase();
}
