const NO_COLOUR =
  /^(auto|none|transparent|inherit|initial|black|white|gr[ae]y|windowtext|currentcolor|var\(.*|)$/;
const LEAST_COLOUR_SPREAD = 24;
const NEARLY_WHITE = 232;

/**
 * Returns a colour in a standard form, or undefined if it would not stand out. Text that was pasted from several
 * sources is full of greys and nearly white backgrounds, which do not mark an answer.
 */
export function visibleColour(written: string, isBackground: boolean): string | undefined {
  const colour = written.trim().toLowerCase().replace('#', '');
  const hex = /^[\da-f]{3}$/.test(colour) ? colour.replace(/./g, '$&$&') : colour;
  const [red, green = 0, blue = 0, alpha] = /^[\da-f]{6}$/.test(hex)
    ? (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16))
    : (colour.startsWith('rgb') ? (colour.match(/[\d.]+/g) ?? []) : []).map(Number);
  if (red === undefined) return NO_COLOUR.test(colour) ? undefined : colour;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const isSeen = isBackground ? least < NEARLY_WHITE : most - least >= LEAST_COLOUR_SPREAD;
  return isSeen && alpha !== 0 ? [red, green, blue].join() : undefined;
}
