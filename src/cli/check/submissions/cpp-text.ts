// What can be told from C++ source without compiling it. Only ASCII matters here, so any encoding will do.

const BYTE_ORDER_MARK = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;
/** Literals are matched too, so that `//` inside one starts no comment. */
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]{1,200})[>"]/gm;

export const isUtf16 = (bytes: Buffer): boolean => /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));

/** Dropping the zero bytes leaves the ASCII of a UTF-16 file readable. */
export const sourceText = (bytes: Buffer): string =>
  bytes.toString('latin1').replace(BYTE_ORDER_MARK, '').replaceAll('\0', '');

/** The text without its comments. */
export const codeWithoutComments = (bytes: Buffer): string =>
  sourceText(bytes).replace(COMMENT_OR_LITERAL, (match) => (match.startsWith('/') ? ' ' : match));

export const definesMain = (code: string): boolean => /\bmain\s*\(/.test(code);

export const includesIn = (code: string): { name: string; isQuoted: boolean }[] =>
  [...code.matchAll(INCLUDE)].map(([, opening, name = '']) => ({
    name: Buffer.from(name, 'latin1').toString(),
    isQuoted: opening === '"',
  }));
