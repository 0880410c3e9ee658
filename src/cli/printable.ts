const escaped = (character: string): string =>
  character === '\t' ? '\\t' : `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Escapes control characters, so that text from other people, such as a file name, cannot control the terminal. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escaped);

/**
 * Shows spaces as dots, and escapes every character outside printable ASCII, since it may look like the expected one.
 */
export const withVisibleSpaces = (line: string): string =>
  line.replace(/[^ -~]/gu, escaped).replaceAll(' ', '·');
