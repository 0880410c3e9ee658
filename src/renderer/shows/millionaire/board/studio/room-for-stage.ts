import type { CurrentQuestion, PastQuestion } from '../../../../../engine/millionaire/view';
import { shownTextOf } from '../illustration';
import { kindUiOf } from '../kinds/table';
import { lengthOf } from '../picture-layout';

/** The most that fits under the stage: an input's height in rem, and the lengths of texts in letters. */
const MOST = { input: 9.5, question: 170, choice: 44, explanation: 190 };

/** Whether a question leaves room for the studio. A picture, a working or a lot of text comes first. */
export function hasRoomForStage(question: CurrentQuestion | PastQuestion): boolean {
  const explained = 'answer' in question && question.outcome !== 'right' ? question : null;
  return (
    !(question.picture ?? question.diagram ?? explained?.working) &&
    question.kind !== 'order' &&
    kindUiOf(question).roomFor(question).height <= MOST.input &&
    lengthOf(shownTextOf(question)) <= MOST.question &&
    question.choices.every(({ text }) => lengthOf(text) <= MOST.choice) &&
    lengthOf(explained?.explanation ?? '') <= MOST.explanation
  );
}
