// Reads simple facts from C++ source without compiling it. Only ASCII characters matter, so the encoding is ignored.

const BYTE_ORDER_MARK = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;
/** String and character literals are matched too, so that `//` inside one is not taken for a comment. */
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]{1,200})[>"]/gm;

export const isUtf16 = (bytes: Buffer): boolean => /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));

/** The source as text. Zero bytes are dropped, which makes the ASCII characters of a UTF-16 file readable. */
export const sourceText = (bytes: Buffer): string =>
  bytes.toString('latin1').replace(BYTE_ORDER_MARK, '').replaceAll('\0', '');

export const codeWithoutComments = (bytes: Buffer): string =>
  sourceText(bytes).replace(COMMENT_OR_LITERAL, (match) => (match.startsWith('/') ? ' ' : match));

export const definesMain = (code: string): boolean => /\bmain\s*\(/.test(code);

export const includesIn = (code: string): { name: string; isQuoted: boolean }[] =>
  [...code.matchAll(INCLUDE)].map(([, opening, name = '']) => ({
    name: Buffer.from(name, 'latin1').toString(),
    isQuoted: opening === '"',
  }));
