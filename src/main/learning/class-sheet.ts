import type { Pupil } from '../../contract/learning';
import type { Cell } from '../../csv/write-csv';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';

const COLUMNS = ['stars', 'right', 'asked'] as const;

/** Builds the class's mark sheet, with a row for each player and three columns for each topic. */
export function classSheet(pupils: readonly Pupil[], words: Words): Cell[][] {
  const headings = (pupils[0]?.topics ?? []).flatMap(({ name }) =>
    COLUMNS.map((column) => words.say(message(`class.column.${column}`, { topic: name }))),
  );
  const rows = pupils.map(({ name, topics }) => [
    name,
    ...topics.flatMap(({ stars, right, asked }) => [stars.filter(Boolean).length, right, asked]),
  ]);
  return [[words.t('worksheet.pupilName'), ...headings], ...rows];
}
