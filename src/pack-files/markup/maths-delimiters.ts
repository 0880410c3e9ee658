const DISPLAYED = /\\\[((?:(?!\\[[\]])[^]){1,2000})\\\]|(?<!\$)\$\$([^$]{1,2000})\$\$(?!\$)/g;
/** Plain words between two pairs of dollar signs, as in "$$ or $$$", are not a formula. */
const ONLY_WORDS = /^\s+[\p{L}\s,]{2,}$/u;

export const asMaths = (latex: string): string => `\\(${latex.trim().replace(/\s+/g, ' ')}\\)`;

/** Rewrites maths that other tools put in `\[…\]` or `$$…$$`. A pack holds its maths between `\(` and `\)`. */
export const withPackMathsDelimiters = (text: string): string =>
  text.replace(DISPLAYED, (written, bracketed?: string, dollared: string = '') =>
    ONLY_WORDS.test(dollared) ? written : asMaths(bracketed ?? dollared),
  );
