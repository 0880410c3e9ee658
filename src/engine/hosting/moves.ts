import * as v from 'valibot';
import { AmountSchema, ValuedPrizeSchema } from '../prize';
import { LETTERS } from '../questions/question';
import { CountSchema } from '../records/id';

/** What a team can say. */
const EntrySchema = v.picklist([...LETTERS, 'none', 'deal', 'no-deal', 'keep', 'swap']);
export type TeamEntry = v.InferOutput<typeof EntrySchema>;

/** Each phase that a host takes, and each thing that they enter. */
export const HostMoveSchema = v.variant('kind', [
  v.object({
    kind: v.picklist([
      'next',
      'pick-name',
      'fifty-fifty',
      'jump',
      'friend',
      'withdraw',
      'play-on',
      'finish',
      'odds',
    ]),
  }),
  v.object({ kind: v.literal('enter'), team: CountSchema, entry: EntrySchema }),
  v.object({ kind: v.literal('audience'), hands: v.array(CountSchema) }),
  v.object({ kind: v.literal('case'), number: CountSchema }),
  v.object({ kind: v.literal('offer'), prize: ValuedPrizeSchema }),
  v.object({ kind: v.literal('advice'), threshold: AmountSchema }),
]);
export type HostMove = v.InferOutput<typeof HostMoveSchema>;

/** Any move but the next phase, or a team's entry. */
export type HostAction = Exclude<HostMove['kind'], 'next' | 'enter'>;
