import * as v from 'valibot';
import type { PackInUse } from '../game';
import type { QuizGameOptions } from '../millionaire/options';
import { SHOW_IDS, type Show } from '../show-ids';
import { rulesOf, type TypesOf, type Variant } from '../shows';

/** A show and its options. The options may hold answers, so a game's options are never sent to the renderer. */
export type Setup = { [S in Show]: { show: S; options: TypesOf<S>['options'] } }[Show];

export const SetupSchema = v.variant(
  'show',
  SHOW_IDS.map((show) => v.object({ show: v.literal(show), options: rulesOf(show).schemas.options })),
) as v.GenericSchema<unknown, Setup>;

/** The options must be that show's own. */
export const setupWith = (show: Show, options: TypesOf['options']): Setup => ({ show, options }) as Setup;

export const variantOf = ({ show, options }: Setup): Variant => rulesOf(show).variantOf(options);

/** The setup that a player gets today when they choose this one. */
export function latestOf(setup: Setup): Setup {
  const successor = rulesOf(setup.show).successorOf?.(setup.options);
  return successor ? setupWith(setup.show, successor) : setup;
}

export const STANDARD_SETUPS: readonly { code: number; setup: Setup }[] = SHOW_IDS.flatMap((show) =>
  rulesOf(show).standardSetups.map(({ code, options }) => ({ code, setup: setupWith(show, options) })),
);

/** Compares options field by field. A game with any extra field, such as its own board, is not the standard game. */
function areSame(standard: object, options: object): boolean {
  const given = new Map<string, unknown>(Object.entries(options));
  const wanted = Object.entries(standard);
  return wanted.length === given.size && wanted.every(([name, value]) => given.get(name) === value);
}

/** The setup's number in a game code, or null if it is not a standard one. */
export const codeNumberOf = ({ show, options }: Setup): number | null =>
  STANDARD_SETUPS.find(({ setup }) => setup.show === show && areSame(setup.options, options))?.code ?? null;

export const packIn = ({ show, options }: Setup): PackInUse | null =>
  rulesOf(show).packs?.usedBy(options) ?? null;

export const quizIn = ({ options }: Setup): QuizGameOptions | null =>
  'subjects' in options ? options : null;

/** The high-score table that a game belongs to, if any. Its name starts with the show's. */
export function tableOf(setup: Setup): string | null {
  const pack = packIn(setup);
  if (pack) return `${variantOf(setup)}/${pack.id}`;
  const quiz = quizIn(setup);
  if (quiz) return quiz.short ? null : variantOf(setup);
  return codeNumberOf(setup) === null ? null : variantOf(setup);
}
