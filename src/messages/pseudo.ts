const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** All are in the app's own typeface, since finding a font for any other letter is slow. */
const ACCENTED = 'áßçðéŋğħíȷķļµñóþøŕšțúųŵæýžÁẞÇÐÉŊĞĦÍĲĶĻŒÑÓÞØŔŠȚÚŲŴÆÝŽ';
const GROWTH = 0.4;

/** A plural's opening, the name of one of its branches, a plain argument, or a tag: all that is not text. */
const SYNTAX =
  /(\{\w+, (?:plural|selectordinal),| (?:one|two|few|other) \{|\{\w+(?:, (?:number|date|time)[^{}]*)?\}|<\/?\w+>|\})/;

function stretched(text: string): string {
  if (!/[a-z]/i.test(text)) return text;
  const accented = text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
  const padding = '·'.repeat(Math.ceil(text.length * GROWTH));
  return accented.replace(/\s*$/, (spaces) => padding + spaces);
}

/**
 * English with no plain letter left, and 40% longer. Whatever is still in plain letters on a screen has not come
 * from the catalogue.
 */
export const inPseudoLanguage = (english: string): string =>
  english
    .split(SYNTAX)
    .map((part, index) => (index % 2 === 0 ? stretched(part) : part))
    .join('');
