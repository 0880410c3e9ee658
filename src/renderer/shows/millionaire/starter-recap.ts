// The result of a Starter show leads with what the child did. It never shows a prize of nothing, and it praises only
// what happened.

import type { MillionaireView } from '../../../engine/millionaire/view';
import { present } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import type { Recap } from '../show-ui';
import { countOf, prize } from './board/words';

function withNothingWon({ past }: MillionaireView): Recap {
  const count = past.filter(({ outcome, miss }) => outcome !== 'withdrew' || miss).length;
  const [headline, mainFigure, story] =
    count > 0
      ? [message('climb.tricky'), message('climb.tried', { count }), message('climb.countNextTime')]
      : [message('climb.stoppedForNow'), message('climb.seeYouSoon'), message('climb.stoppedAtOnce')];
  return { headline, mainFigure, story, isJackpot: false, hasNoScore: true };
}

function storyOf(view: MillionaireView): Message {
  const [secondTries, { length }] = [countOf(view, 'second-try'), view.past];
  if (secondTries > 0) return message('climb.keptTrying', { count: secondTries });
  return view.ending?.kind === 'withdrew'
    ? message('climb.withdrewAt', { number: length })
    : message('climb.triedAll', { count: length });
}

/** Sums up a Starter show that ended below the top rung. */
export function starterRecap(view: MillionaireView): Recap {
  const count = present(view.rungsWon);
  if (count === 0) return withNothingWon(view);
  return {
    headline: message('climb.solved', { count }),
    mainFigure: prize(present(view.ending).winnings),
    story: storyOf(view),
    isJackpot: false,
  };
}
