// What Read aloud says on Millionaire's board. It says less than a screen reader does, because the child can see the
// board. A sum's choices are said by their values and not by their letters: "Is it 4, or 5, or 6, or 7?"

import type {
  AskedQuestion,
  CurrentQuestion,
  MillionaireView,
  PastQuestion,
} from '../../../../engine/millionaire/view';
import type { Move } from '../../../../engine/shows';
import { isBare } from '../../../../messages/maths';
import { aloud, message, type Value } from '../../../../messages/message';
import type { Script } from '../../../sound/reader.svelte';
import { say } from '../../../words/words.svelte';
import { kindUiOf } from './kinds/table';
import { spoken, thingAloud } from './spoken';
import { achievementIn, describeHelp, explainedAloud, prize } from './words';

function asked(question: AskedQuestion): Value[] {
  const { text, wording, isSum, note } = question;
  if (!isSum) return [spoken(question, text)];
  const sum = aloud(wording ?? text);
  const written = say(wording ?? text);
  const endsAsQuestion = /[^\s/][?？]$/.test(written);
  return [
    isBare(written)
      ? message('speech.whatIs', { sum })
      : endsAsQuestion
        ? sum
        : message('speech.asks', { sum }),
    ...(note ? [note] : []),
  ];
}

/** The choices that are still open, or else what a number or an order asks for. */
function offered(question: AskedQuestion): Value[] {
  if (question.kind !== 'choice') return kindUiOf(question).inputAloud(question);
  const { choices, help, miss } = question;
  const open = choices.filter(({ letter }) => letter !== miss?.letter && !help.removed.includes(letter));
  if (!question.isSum) return kindUiOf(question).inputAloud({ ...question, choices: open });
  const values = open.map(({ letter }) => thingAloud(question, letter));
  // With only a pause between them, choices such as 0.9 and 1 would run together.
  return [
    message('speech.isIt', {
      choices: values.reduce((first, second) => message('speech.or', { first, second })),
    }),
  ];
}

const hinted = ({ miss }: AskedQuestion): Value[] =>
  miss?.hint ? [message('speech.hint'), aloud(miss.hint)] : [];

/** A question, with the help in words that is on the board beside it. */
export const questionScript = (question: CurrentQuestion): Script => ({
  lines: [
    ...asked(question),
    ...hinted(question),
    ...(question.help.friend && !question.miss?.hint ? [describeHelp('friend', question)] : []),
    ...offered(question),
  ],
});

export const secondTryScript = (question: CurrentQuestion): Script => ({
  verdict: message('speech.tryAgain'),
  lines: [...hinted(question), ...asked(question), ...offered(question)],
});

export function lifelineScript(lifeline: Move, question: CurrentQuestion): Script {
  if (lifeline === 'fifty-fifty' && question.kind === 'choice') return { lines: offered(question) };
  const votes = question.help.audience;
  if (lifeline !== 'audience' || !votes) return { lines: [describeHelp(lifeline, question)] };
  const favourites = question.choices.filter((_, slot) => votes[slot] === Math.max(...votes));
  const [favourite] = favourites;
  if (!favourite || favourites.length > 1) return { lines: [message('speech.audienceSplit')] };
  return { lines: [message('speech.audience', { choice: thingAloud(question, favourite.letter) })] };
}

/** The verdict on a question. Unless it was answered right at once, its working follows. */
export function verdictScript(question: PastQuestion, view: MillionaireView): Script {
  const { ending, hasPrizes } = view;
  const achievement = achievementIn(view);
  const { outcome, isSum, kind, answer } = question;
  const choice =
    isSum && kind === 'choice' ? thingAloud(question, answer) : kindUiOf(question).answerAloud(question);
  const winnings = hasPrizes ? ending?.winnings : 0;
  return {
    verdict:
      outcome === 'right' || outcome === 'second-try'
        ? message(`verdict.${outcome}`)
        : message(`verdict.${outcome}`, { choice }),
    lines: [
      ...(outcome === 'right' ? [] : explainedAloud(question)),
      ...(achievement ? [achievement] : []),
      ...(winnings ? [message('stakes.leaveWith', { amount: prize(winnings) })] : []),
    ],
  };
}
