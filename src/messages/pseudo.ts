const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Every one of these letters is in the app's own typeface, because finding a font for any other letter is slow. */
const ACCENTED = 'áßçðéŋğħíȷķļµñóþøŕšțúųŵæýžÁẞÇÐÉŊĞĦÍĲĶĻŒÑÓÞØŔŠȚÚŲŴÆÝŽ';
const GROWTH = 0.4;

/**
 * Matches the parts of a message that are not text: a plural's opening, a branch's name, a plain argument, or a tag.
 */
const SYNTAX =
  /(\{\w+, (?:plural|selectordinal),| (?:one|two|few|other) \{|\{\w+(?:, (?:number|date|time)[^{}]*)?\}|<\/?\w+>|\})/;

function stretched(text: string): string {
  if (!/[a-z]/i.test(text)) return text;
  const accented = text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
  const padding = '·'.repeat(Math.ceil(text.length * GROWTH));
  return accented.replace(/\s*$/, (spaces) => padding + spaces);
}

/**
 * Replaces every plain letter of an English message, and makes it 40% longer. Any plain letters that remain on a screen
 * did not come from the catalogue.
 */
export const inPseudoLanguage = (english: string): string =>
  english
    .split(SYNTAX)
    .map((part, index) => (index % 2 === 0 ? stretched(part) : part))
    .join('');
