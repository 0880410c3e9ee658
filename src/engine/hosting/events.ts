// Everything that can happen in a hosted show. A record is a list of these events.
import * as v from 'valibot';
import { AmountSchema, ValuedPrizeSchema } from '../prize';
import { ResponseSchema } from '../questions/kinds/table';
import { CountSchema, IdSchema } from '../records/id';
import { MARKS } from './marks';
import { HostedDrawnSchema, HostedQuestionsSchema } from './options';
import { SeatSchema } from './seat';

/** What a seat can say: a response to a question, `none` for no answer, or a decision in Deal or No Deal. */
export const SeatResponseSchema = v.union([
  ResponseSchema,
  v.picklist(['none', 'deal', 'no-deal', 'keep', 'swap']),
]);
export type SeatResponse = v.InferOutput<typeof SeatResponseSchema>;

/** What the host can enter for a seat: its response, or a mark in place of one. */
const EntrySchema = v.union([SeatResponseSchema, v.picklist(MARKS)]);
export type Entry = v.InferOutput<typeof EntrySchema>;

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
      'estimate',
      'debrief',
      'skip',
      'tie-break',
      'fastest-finger',
      'poll',
    ]),
  }),
  // The host enters or corrects a seat's response to the current prompt, or its mark. Null takes the entry away.
  v.object({ kind: v.literal('enter'), seat: IdSchema, response: v.nullable(EntrySchema) }),
  // The host gives one entry to every seat that has none yet, or only to those among `seats`.
  v.object({ kind: v.literal('enter-rest'), response: EntrySchema, seats: v.optional(v.array(IdSchema)) }),
  // The next three are repairs. They name a question that has been revealed by its number, counted from 1.
  v.object({ kind: v.literal('correct'), question: CountSchema, seat: IdSchema, response: EntrySchema }),
  v.object({ kind: v.literal('void'), question: CountSchema, isVoid: v.boolean() }),
  v.object({ kind: v.literal('rung'), seat: IdSchema, by: v.picklist([1, -1]) }),
  // Another seat takes the hot seat. Its questions are in `drawn` if they are from a pack, and in `questions` if from the Quiz.
  v.object({
    kind: v.literal('contestant'),
    seat: IdSchema,
    drawn: v.optional(HostedDrawnSchema),
    questions: v.optional(HostedQuestionsSchema),
  }),
  v.object({ kind: v.literal('audience'), votes: v.array(CountSchema) }),
  v.object({ kind: v.literal('case'), number: CountSchema }),
  v.object({ kind: v.literal('offer'), prize: ValuedPrizeSchema }),
  v.object({ kind: v.literal('advice'), threshold: AmountSchema }),
]);
export type HostMove = v.InferOutput<typeof HostMoveSchema>;

/** The host's moves that have a button of their own, such as a lifeline. */
export type HostAction = Exclude<HostMove['kind'], 'next' | 'enter' | 'enter-rest'>;

export const HostedEventSchema = v.variant('by', [
  v.object({ by: v.literal('host'), move: HostMoveSchema }),
  v.object({
    by: v.literal('seat'),
    seat: IdSchema,
    prompt: IdSchema,
    response: SeatResponseSchema,
    /** How long the prompt had been open, by main's clock. */
    afterMs: CountSchema,
  }),
  v.object({ by: v.literal('door'), joined: SeatSchema }),
  // The player's id is repeated here, so that erasing them finds this name too.
  v.object({ by: v.literal('door'), renamed: v.pick(SeatSchema, ['id', 'name', 'playerId']) }),
  v.object({ by: v.literal('door'), removed: IdSchema }),
]);
export type HostedEvent = v.InferOutput<typeof HostedEventSchema>;
export type ResponseEvent = Extract<HostedEvent, { by: 'seat' }>;
export type DoorEvent = Extract<HostedEvent, { by: 'door' }>;
