// The big buttons on a show's card. A show that has the Quiz has two, and any other has one.

import type { Lobby, VariantChoice } from '../../../contract/replies';
import type { Cents } from '../../../engine/money';
import type { Show } from '../../../engine/show-ids';
import type { Purse } from '../../../messages/figures';
import { message, type Value } from '../../../messages/message';
import { variantName } from '../../../messages/variant-name';
import type { DiscPicture } from '../../art/disc-picture';
import { HOME_PICTURES } from '../../art/home-pictures';
import { SHOWS } from '../../shows/table';
import { nameOf } from '../../words/names';

export interface WayToPlay {
  choice: VariantChoice;
  name: Value;
  /** The level, the Banker or the pack. It is null while a new player has still to choose a level. */
  note: Value | null;
  picture: DiscPicture | null;
  best: Cents;
  bestPurse: Purse;
  needsLevel: boolean;
  /** Whether this is the Quiz, or null if the show has none. */
  isQuiz: boolean | null;
}

export function waysToPlay(show: Show, { shows, quiz, level }: Lobby): WayToPlay[] {
  const { chosen, isChoiceStandard, best, bestPurse } = shows[show];
  const needsLevel = SHOWS[show].hasLevels && isChoiceStandard;
  const usual = {
    choice: chosen,
    note: needsLevel && !level ? null : nameOf(chosen),
    best,
    bestPurse,
    needsLevel,
  };
  if (quiz.chosen.setup.show !== show)
    return [{ ...usual, name: message('action.play'), picture: null, isQuiz: null }];
  return [
    {
      ...usual,
      name: chosen.pack ? variantName(chosen.variant) : message('quiz.sums'),
      picture: chosen.pack ? HOME_PICTURES.pack : HOME_PICTURES.sums,
      isQuiz: false,
    },
    {
      choice: quiz.chosen,
      name: message('quiz.short'),
      note: message(`quiz.for.${quiz.options.mode}`),
      picture: HOME_PICTURES.quiz,
      best: quiz.best,
      bestPurse: show,
      needsLevel: false,
      isQuiz: true,
    },
  ];
}
