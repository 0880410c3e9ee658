// The names of games, and of the shows, levels, packs, boards and ladders that can be picked.

import type { GameHeading, VariantChoice } from '../../contract/replies';
import { BUILT_IN_BOARDS } from '../../engine/deal/boards';
import type { PrizeList } from '../../engine/hosting/prize-lists';
import { QUIZ_MODES } from '../../engine/questions/quiz/bank';
import { LEVELS } from '../../engine/questions/syllabus';
import { SHOW_IDS } from '../../engine/show-ids';
import { dayOf } from '../../messages/figures';
import { message, type Value } from '../../messages/message';
import { variantName } from '../../messages/variant-name';
import { say, t } from './words.svelte';

const LONGEST_TITLE = 28;

/**
 * Shortens a title for use inside a sentence. The Unicode isolate marks around it keep a right-to-left title from
 * reordering the words nearby.
 */
function shortened(title: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(title), ({ segment }) => segment);
  return `\u2068${letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : title}\u2069`;
}

export const SHOW_CHOICES = SHOW_IDS.map((show) => [show, message(`${show}.name`)] as const);

export const LEVEL_CHOICES = LEVELS.map((level) => [level, message(`millionaire/${level}.name`)] as const);

export const QUIZ_CHOICES = QUIZ_MODES.map((mode) => [mode, message(`quiz.for.${mode}`)] as const);

export const packChoices = (choices: readonly VariantChoice[]): [id: string, title: string][] =>
  choices.flatMap(({ pack }) => (pack ? [[pack.id, pack.title]] : []));

const listChoices = (lists: readonly PrizeList[], wanted: PrizeList['kind']): [id: string, name: Value][] =>
  lists.filter(({ kind }) => kind === wanted).map(({ id, name }) => [id, name]);

/** Lists the built-in boards, with the standard one first, and then the host's own. */
export const boardChoices = (lists: readonly PrizeList[]): [id: string, name: Value][] => [
  ...BUILT_IN_BOARDS.map((board): [string, Value] => [board, message(`board.${board}`)]),
  ...listChoices(lists, 'board'),
];

export const ladderChoices = (lists: readonly PrizeList[]): [id: string, name: Value][] => [
  ['standard', message('ladder.standard')],
  ...listChoices(lists, 'ladder'),
];

/** Names a game by its pack's title, or else by its board's name, or else by its variant. */
export function nameOf({
  variant,
  pack,
  prizes,
}: Pick<GameHeading, 'variant' | 'pack'> & Partial<GameHeading>): Value {
  const own = pack?.title ?? prizes;
  return typeof own === 'string' ? shortened(own) : (own ?? variantName(variant));
}

/** The heading of a game's board and result. Practice goes by its own name, and not by its show's. */
export function titlesOf(game: GameHeading): { title: string; subtitle?: string } {
  if (game.bill) return { title: t('bill.name'), subtitle: say(variantName(game.bill.variant)) };
  if (game.kind !== 'practice') return { title: t(`${game.show}.name`), subtitle: say(describeGame(game)) };
  return { title: t('millionaire/adaptive.name'), subtitle: game.pack?.title };
}

/**
 * Describes a game in a few words, such as "Standard", "TV Banker · Chosen seed" or "Junior · Challenge of 25
 * December".
 */
export function describeGame(game: GameHeading): Value {
  if (game.bill) return message('bill.game', { variant: variantName(game.bill.variant) });
  const [variant, { pack, kind, challengeDate }] = [nameOf(game), game];
  if (challengeDate) return message('game.challenge', { variant, day: dayOf(challengeDate) });
  if (game.nightId) return message('night.game', { variant });
  if (pack && kind === 'practice') return message('game.packPractice', { variant });
  return kind === 'chosen' ? message('game.chosen', { variant }) : variant;
}
