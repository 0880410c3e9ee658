import type { MillionaireView } from '../../../engine/millionaire/view';
import { present } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import type { Farewell, Recap } from '../show-ui';
import { hostLine } from './board/studio/host-line';
import { countOf, prize } from './board/words';
import { starterRecap } from './starter-recap';

function storyOfPractice(right: number, wrong: number, secondTries: number, areSums: boolean): Message {
  if (secondTries > 0) return message('result.secondTries', { count: secondTries });
  if (wrong > 0) return message(areSums ? 'climb.missesReturn' : 'climb.missesInReview');
  return message(right > 0 ? 'climb.missedNothing' : 'climb.stoppedAtOnce');
}

export function farewell(view: MillionaireView, gameId: string): Farewell {
  const { kind, winnings } = present(view.ending);
  const situation = kind === 'millionaire' ? 'byeTop' : winnings > 0 ? 'byeWon' : 'bye';
  // No farewell uses the player's name.
  return { from: 'host', line: hostLine(situation, view, { name: '', gameId }) };
}

export function recap(view: MillionaireView): Recap {
  const { kind, winnings } = present(view.ending);
  const { number, text, wording, isSum } = present(view.past.at(-1));
  const paid = { mainFigure: prize(winnings), isJackpot: kind === 'millionaire' };
  switch (kind) {
    case 'millionaire':
      return {
        ...paid,
        headline: message('result.millionaire'),
        story: message('climb.reachedTop', { prize: paid.mainFigure }),
      };
    case 'finished':
      return starterRecap(view);
    case 'withdrew':
      if (view.rungsWon !== undefined) return starterRecap(view);
      return {
        ...paid,
        headline: message('climb.walkedAway'),
        story: message('climb.withdrewAt', { number }),
      };
    case 'wrong': {
      const headline = message(winnings > 0 ? 'climb.caughtByNet' : 'climb.notThisTime');
      const isBareSum = isSum && !wording && !text.includes('?');
      const story = isBareSum
        ? message('climb.missed', { number, text })
        : message('climb.missedAt', { number });
      if (winnings > 0) return { ...paid, headline, story };
      // A game that won nothing leads with what the player did, and not with a large zero.
      const count = countOf(view, 'right');
      const mainFigure = count > 0 ? message('climb.solved', { count }) : message('climb.thanks');
      return { headline, mainFigure, story, isJackpot: false, hasNoScore: true };
    }
    case 'practised': {
      const [right, wrong, secondTries] = [
        countOf(view, 'right'),
        countOf(view, 'wrong'),
        countOf(view, 'second-try'),
      ];
      return {
        headline: message(right === view.ladder.length ? 'climb.fullMarks' : 'climb.practiceDone'),
        mainFigure: message('result.rightOutOf', { right, asked: right + wrong + secondTries }),
        story: storyOfPractice(right, wrong, secondTries, isSum),
        isJackpot: false,
      };
    }
  }
}
