const DISPLAYED = /\\\[((?:(?!\\[[\]])[^]){1,2000})\\\]|(?<!\$)\$\$([^$]{1,2000})\$\$(?!\$)/g;
/** Words between two pairs of dollar signs, as in "$$ or $$$", are no formula. */
const ONLY_WORDS = /^\s+[\p{L}\s,]{2,}$/u;

export const asMaths = (latex: string): string => `\\(${latex.trim().replace(/\s+/g, ' ')}\\)`;

/** A pack holds its maths between `\(` and `\)`. Other tools also write `\[…\]` and `$$…$$`. */
export const withPackMathsDelimiters = (text: string): string =>
  text.replace(DISPLAYED, (written, bracketed?: string, dollared: string = '') =>
    ONLY_WORDS.test(dollared) ? written : asMaths(bracketed ?? dollared),
  );
