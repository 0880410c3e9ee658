import * as v from 'valibot';
import { FEWEST_CASES, MOST_CASES, OwnBoardSchema, type OwnBoard } from '../deal/boards';
import { LONGEST_UNIT, type OwnUnit } from '../prize';
import { FULL_GAME } from '../questions/question';
import { CountSchema, IdSchema } from '../records/id';
import { lettersIn } from '../records/player';
import { andThen, ok, refuse, type Result } from '../result';
import { OwnLadderSchema, type OwnLadder } from './ladder';
import { FEWEST_RUNGS } from './limits';
import { parsePrize, parseValuedPrize, writtenAmount, type PrizeFault } from './typed-prize';

/** A host's own board or ladder, saved by name. */
export const PrizeListSchema = v.variant('kind', [
  v.object({ kind: v.literal('board'), id: IdSchema, ...OwnBoardSchema.entries }),
  v.object({
    kind: v.literal('ladder'),
    id: IdSchema,
    ...OwnLadderSchema.entries,
    rungs: v.pipe(OwnLadderSchema.entries.rungs, v.maxLength(FULL_GAME)),
  }),
]);
export type PrizeList = v.InferOutput<typeof PrizeListSchema>;

const typed = v.pipe(v.string(), v.maxLength(10_000));

/** A board or a ladder as it is typed in its editor. */
export const PrizeDraftSchema = v.object({
  kind: v.picklist(['board', 'ladder']),
  name: typed,
  unit: typed,
  text: typed,
  hidesValues: v.boolean(),
  /** The rungs that are safety nets, counted from 0. */
  nets: v.array(CountSchema),
});
export type PrizeDraft = v.InferOutput<typeof PrizeDraftSchema>;

type Counts = { count: number; fewest: number; most: number };
type ListRefusal =
  | { id: 'prizes.badLine'; values: { number: number; text: string; cause: PrizeFault } }
  | { id: 'board.wrongCount'; values: Counts }
  | { id: 'ladder.wrongCount'; values: Counts }
  | { id: 'ladder.mustRise'; values: { number: number } }
  | { id: 'prizes.longUnit'; values: { most: number } };

/** A list marker before a prize, such as "3.", "3)" or a bullet. */
const MARKER = /^(\d+[.)]|[*•]|-(?=\s+\p{L}))\s+/u;
/** These signs separate prizes on one line. On a line that has one of them, a comma is a decimal comma. */
const SEPARATOR = /[;\t、；，]/;
/** A comma that separates prizes. A comma with three digits after it is part of a number. */
const COMMA = /,(?!\d{3}(?!\d))/;
const SHOWN_OF_A_BAD_LINE = 30;

interface Line {
  number: number;
  text: string;
}

function linesIn(text: string): Line[] {
  const lines = text.split(/\r\n|[\r\n\u2028]/);
  const isOneLine = lines.filter((line) => line.trim()).length === 1;
  return (isOneLine ? text.split(SEPARATOR.test(text) ? SEPARATOR : COMMA) : lines)
    .map((line, index) => ({ number: index + 1, text: line.trim().replace(MARKER, '').replace(/[,;]$/, '') }))
    .filter((line) => line.text);
}

/** Reads a unit's singular and plural. "sweet/sweets" gives both. Otherwise the singular is the word without its "s". */
function unitFrom(text: string): OwnUnit {
  const [first = '', second] = text.split('/').map((part) => part.trim());
  return second
    ? { one: first, other: second }
    : { one: first.replace(/(?<=\p{L}[^s])s$/u, ''), other: first };
}

/** Guesses the unit when the host gave none. It is a money sign on any line, or a word that follows the number on most lines. */
function unitIn(lines: readonly Line[]): string {
  const units = lines.flatMap(({ text }) => writtenAmount(text)?.unit.toLowerCase() ?? []);
  const sign = lines
    .map(({ text }) => writtenAmount(text)?.unit)
    .find((unit) => /^\p{Lu}*\p{Sc}$/u.test(unit ?? ''));
  const isUsual = (unit: string): boolean =>
    units.filter((other) => other === unit).length * 2 > units.length;
  const word = units.length > 1 ? units.find(isUsual) : undefined;
  return sign ?? (word && lettersIn(word) <= LONGEST_UNIT ? word : '');
}

function parseEach<T>(
  lines: readonly Line[],
  parse: (text: string) => Result<T, PrizeFault>,
): Result<T[], ListRefusal> {
  const prizes: T[] = [];
  for (const { number, text } of lines) {
    const prize = parse(text);
    if (!prize.ok) {
      const shown = [...text].slice(0, SHOWN_OF_A_BAD_LINE).join('');
      return refuse({ id: 'prizes.badLine', values: { number, text: shown, cause: prize.reason } });
    }
    prizes.push(prize.value);
  }
  return ok(prizes);
}

function parseBoard(draft: PrizeDraft, lines: Line[], unit: OwnUnit): Result<OwnBoard, ListRefusal> {
  return andThen(
    parseEach(lines, (text) => parseValuedPrize(text, unit)),
    (prizes) => {
      const counts = { count: prizes.length, fewest: FEWEST_CASES, most: MOST_CASES };
      if (counts.count < counts.fewest || counts.count > counts.most)
        return refuse({ id: 'board.wrongCount', values: counts });
      return ok({ name: draft.name, unit, prizes, hidesValues: draft.hidesValues });
    },
  );
}

/** A ladder whose amounts only ever fall was typed from the top down, so it is reversed. */
function parseLadder(draft: PrizeDraft, lines: Line[], unit: OwnUnit): Result<OwnLadder, ListRefusal> {
  const prizes = parseEach(lines, (text) => parsePrize(text, unit));
  if (!prizes.ok) return prizes;
  const counts = { count: lines.length, fewest: FEWEST_RUNGS, most: FULL_GAME };
  if (counts.count < counts.fewest || counts.count > counts.most)
    return refuse({ id: 'ladder.wrongCount', values: counts });

  const amounts = prizes.value.flatMap(({ amount }, index) => (amount === null ? [] : { amount, index }));
  const rises = amounts.some(({ amount }, at) => amount > (amounts[at - 1]?.amount ?? Infinity));
  const fall = amounts.find(({ amount }, at) => amount < (amounts[at - 1]?.amount ?? 0));
  if (rises && fall)
    return refuse({ id: 'ladder.mustRise', values: { number: lines[fall.index]?.number ?? 0 } });
  const rungs = (fall ? prizes.value.toReversed() : prizes.value).map(({ amount, words }, rung) => ({
    prize: amount ?? 0,
    isSafetyNet: draft.nets.includes(rung),
    ...(words && { words }),
  }));
  return ok({ name: draft.name, unit, rungs });
}

/** Reads a typed board or ladder. The caller checks the list's name. */
export function parsePrizeList(draft: PrizeDraft, id: string): Result<PrizeList, ListRefusal> {
  const lines = linesIn(draft.text);
  const unit = unitFrom(draft.unit.trim() || unitIn(lines));
  if (Math.max(lettersIn(unit.one), lettersIn(unit.other)) > LONGEST_UNIT)
    return refuse({ id: 'prizes.longUnit', values: { most: LONGEST_UNIT } });
  return draft.kind === 'board'
    ? andThen(parseBoard(draft, lines, unit), (board) => ok({ kind: 'board', id, ...board }))
    : andThen(parseLadder(draft, lines, unit), (ladder) => ok({ kind: 'ladder', id, ...ladder }));
}
