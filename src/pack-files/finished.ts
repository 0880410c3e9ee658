import { readinessOf, type Pack } from '../engine/questions/packs/pack';
import { packQuestionOf } from '../engine/questions/packs/ticking';
import { message } from '../messages/message';
import { isCandidate, type Note, type Reading } from './reading';

export interface Finished {
  pack: Pack;
  /** What was left out. A question that could be finished in the editor comes with its choices. */
  skipped: (Note & { choices?: string[] })[];
  /** Questions that are in the pack but should be checked. `question` is an index into `pack.questions`. */
  flagged: (Note & { question: number })[];
}

/**
 * Makes a pack from a reading, for the command line. Nobody can tick an answer there, so an unticked question is
 * skipped.
 */
export function finishedPartOf({ title, order, items }: Reading): Finished {
  const finished: Finished = { pack: { title, order, questions: [] }, skipped: [], flagged: [] };
  const { pack, skipped, flagged } = finished;
  for (const item of items) {
    if (!isCandidate(item)) {
      skipped.push(item);
      continue;
    }
    const { where, text, choices, whyUnticked, flag } = item;
    const question = packQuestionOf(item);
    // A question that only lacks its picture stays in the pack, where the picture can be added later.
    if (
      readinessOf(question.needsPicture ? { ...question, needsPicture: false } : question) === 'unfinished'
    ) {
      const reason = whyUnticked ?? message(text.trim() ? 'packSkip.noKey' : 'packSkip.noText');
      skipped.push({ where, text, reason, choices });
      continue;
    }
    if (flag) flagged.push({ where, text, reason: flag, question: pack.questions.length });
    pack.questions.push(question);
  }
  return finished;
}
