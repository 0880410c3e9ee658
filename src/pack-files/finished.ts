import { readinessOf, type Pack } from '../engine/questions/packs/pack';
import { packQuestionOf } from '../engine/questions/packs/ticking';
import { message } from '../messages/message';
import { isCandidate, type Note, type Reading } from './reading';

export interface Finished {
  pack: Pack;
  /** One that only lacks its tick comes with its choices. */
  skipped: (Note & { choices?: string[] })[];
  /** Questions that are in the pack, but want a look. `question` is an index into it. */
  flagged: (Note & { question: number })[];
}

/** A reading as the command line gives it. Nobody can tick an answer there, so a question with none is skipped. */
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
    if (readinessOf(question) === 'unfinished') {
      const reason = whyUnticked ?? message(text.trim() ? 'packSkip.noKey' : 'packSkip.noText');
      skipped.push({ where, text, reason, choices });
      continue;
    }
    if (flag) flagged.push({ where, text, reason: flag, question: pack.questions.length });
    pack.questions.push(question);
  }
  return finished;
}
