// Converts Anki's text export to a sheet. The export has one note on each line, under `#` lines that give settings such
// as the separator.

import { message } from '../../messages/message';
import type { PlainText } from '../markup/document';
import { textOfHtml } from '../markup/html';
import { rowsOfText } from '../sheets/csv';
import type { Row, Sheet } from '../sheets/sheet';

const SETTING = /^#(separator|html|tags|columns|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)$/;
const SEPARATORS: Partial<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
const HEADINGS = ['Question', 'Answer', 'Explanation'];
const MOST_SETTINGS = 20;
const SOUND = /\[sound:[^\]]{0,300}\]/g;
/** A gap to fill, as `{{c1::answer}}` or `{{c1::answer::hint}}`. */
const GAP = /\{\{c\d+::(.{1,300}?)(?:::.{0,300}?)?\}\}/g;

export const isAnki = (sample: string): boolean => SETTING.test(sample.split('\n', 1)[0] ?? '');

/**
 * Makes a row from each note's front and back. The sheet reader then does the rest, because a front may also list
 * choices.
 */
export function sheetOfAnki(text: string): Sheet {
  const settings = text.split('\n', MOST_SETTINGS).map((line) => SETTING.exec(line));
  const count = [...settings, null].indexOf(null);
  const valueOf = (name: string): string =>
    settings.slice(0, count).find((each) => each?.[1] === name)?.[2] ?? '';
  const separator = SEPARATORS[valueOf('separator').trim().toLowerCase()] ?? (valueOf('separator') || '\t');
  const otherColumns = ['tags', 'deck', 'notetype', 'guid'].map(
    (name) => Number(valueOf(`${name} column`)) - 1,
  );
  const fieldOf = (cell = ''): PlainText => {
    const silent = cell.replace(SOUND, '').trim();
    return valueOf('html').trim() === 'true' ? textOfHtml(silent) : { text: silent, hasPicture: false };
  };

  const rows = rowsOfText(text, separator).filter(({ number }) => number > count);
  const notes = rows.map(({ number, cells }): Row => {
    const [frontCell, backCell] = cells.filter((_, column) => !otherColumns.includes(column));
    const [front, back] = [fieldOf(frontCell), fieldOf(backCell)];
    const [gap, ...moreGaps] = front.text.matchAll(GAP);
    return {
      number,
      cells: gap ? [front.text.replace(GAP, '_____'), gap[1] ?? '', back.text] : [front.text, back.text],
      faults: moreGaps.length > 0 ? [{ column: 0, reason: message('packSkip.severalGaps') }] : [],
      pictures: front.hasPicture ? [{ column: 0 }] : [],
    };
  });
  return { name: '', isOfRecords: true, rows: [{ number: count, cells: HEADINGS }, ...notes] };
}
