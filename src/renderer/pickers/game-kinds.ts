// Sorts what a show can be played on into kinds, such as Sums or the Quiz, each with its own variants. Options draws them
// as two rows of tiles, and Scores as one list.

import type { Lobby, VariantChoice } from '../../contract/replies';
import { LEVEL_AGES, LEVELS, USUAL_LEVEL, type Level } from '../../engine/questions/syllabus';
import type { Show } from '../../engine/show-ids';
import type { Variant } from '../../engine/shows';
import { message, type Message } from '../../messages/message';
import { variantName } from '../../messages/variant-name';
import type { DiscPicture } from '../art/disc-picture';
import { GAME_PICTURES, LEVEL_PICTURES } from '../art/game-pictures';
import { HOME_PICTURES } from '../art/home-pictures';

interface GameKind {
  id: string;
  name: Message;
  picture: DiscPicture;
  choices: VariantChoice[];
  /** The choice that picking this kind starts on. */
  usual: VariantChoice;
}

const PICTURES: Partial<Record<Variant, DiscPicture>> = {
  'millionaire/classic': GAME_PICTURES.classic,
  'millionaire/topics': GAME_PICTURES.topics,
  'millionaire/pack': HOME_PICTURES.pack,
  'millionaire/quiz-children': GAME_PICTURES.children,
  'millionaire/quiz-adults': GAME_PICTURES.adults,
  'deal/tv': GAME_PICTURES.tvBanker,
  'deal/classic': GAME_PICTURES.classicBanker,
};

/** Starter has two variants, today's and the earlier one, and both begin with the level's name. */
const levelIn = (variant: Variant): Level | undefined =>
  LEVELS.find((level) => variant.startsWith(`millionaire/${level}`));

export function pictureOfVariant(variant: Variant): DiscPicture {
  const level = levelIn(variant);
  return level ? LEVEL_PICTURES[level] : (PICTURES[variant] ?? HOME_PICTURES.sums);
}

export function agesOf(variant: Variant): Message | undefined {
  const level = levelIn(variant);
  return level && message('level.ages', { from: LEVEL_AGES[level][0], to: LEVEL_AGES[level][1] });
}

/** A kind that is named after its variant. There is none if there are no choices. */
function kindOf(choices: VariantChoice[], chosen: VariantChoice): GameKind[] {
  const usual = choices.find(({ pack }) => pack && pack.id === chosen.pack?.id) ?? choices[0];
  if (!usual) return [];
  const { variant } = usual;
  return [{ id: variant, name: variantName(variant), picture: pictureOfVariant(variant), choices, usual }];
}

export function kindsOf(show: Show, { shows, quiz, level }: Lobby): GameKind[] {
  const { variants, onTopics, packs, chosen } = shows[show];
  const levels = variants.filter(({ variant }) => levelIn(variant));
  const usual = levels.find(({ variant }) => levelIn(variant) === (level ?? USUAL_LEVEL));
  const kinds: GameKind[] = [];
  if (usual) {
    const name = message('quiz.sums');
    kinds.push({ id: 'sums', name, picture: HOME_PICTURES.sums, choices: levels, usual });
  }
  if (quiz.chosen.setup.show === show) {
    const name = message('quiz.name');
    kinds.push({ id: 'quiz', name, picture: HOME_PICTURES.quiz, choices: quiz.variants, usual: quiz.chosen });
  }
  return [
    ...kinds,
    ...kindOf(onTopics ? [onTopics] : [], chosen),
    ...kindOf(packs, chosen),
    ...variants.filter((choice) => !levels.includes(choice)).flatMap((choice) => kindOf([choice], chosen)),
  ];
}

/** What the player chose last at a show, which may be its Quiz. */
export const lastChoiceAt = (show: Show, { shows, quiz }: Lobby): VariantChoice =>
  quiz.isChosen && quiz.chosen.setup.show === show ? quiz.chosen : shows[show].chosen;
