// The contract between main and the phones. A phone opens one WebSocket, and each message on it is one JSON value.
//
// The phone starts with `hello`. From then on, main sends the whole view whenever it changes, so a phone that was away
// needs no history. Main checks each message against `PhoneMessageSchema`. The phone's page imports only types from here.
import * as v from 'valibot';
import { SeatResponseSchema, type SeatResponse } from '../engine/hosting/events';
import type { Look } from '../engine/hosting/look';
import type { PromptKind } from '../engine/hosting/modes/mode';
import type { SeatLabel } from '../engine/hosting/seat';
import { CountSchema, IdSchema } from '../engine/records/id';
import type { Show } from '../engine/show-ids';

const shortText = v.pipe(v.string(), v.maxLength(200));

export const PhoneMessageSchema = v.variant('kind', [
  // A phone sends the room code, the token that main gave it before, or both.
  v.strictObject({ kind: v.literal('hello'), code: v.optional(shortText), token: v.optional(shortText) }),
  v.strictObject({ kind: v.literal('take-seat'), seat: IdSchema }),
  v.strictObject({ kind: v.literal('spin') }),
  // A guest joins under the name that main spun last, or asks to join under a typed one.
  v.strictObject({ kind: v.literal('join'), typedName: v.optional(shortText) }),
  // `number` is the phone's own count of its responses, which the receipt repeats.
  v.strictObject({
    kind: v.literal('respond'),
    number: CountSchema,
    prompt: IdSchema,
    response: SeatResponseSchema,
  }),
  v.strictObject({ kind: v.literal('beat') }),
]);
export type PhoneMessage = v.InferOutput<typeof PhoneMessageSchema>;

/** Markup that main has made. Any text that a person wrote is escaped in it. */
export type Html = string;

export interface PhoneQuestion {
  kind: 'choice' | 'number' | 'order';
  /** The number is null for Fastest Finger's question. */
  number: number | null;
  text: Html;
  diagram: Html | null;
  /** The picture is at `/picture/FILE?token=TOKEN`, for as long as its question is on screen. */
  picture: { file: string; width: number; height: number; alt: string } | null;
  /** The choices, or the things to order. The list is empty until the host shows them. */
  choices: { letter: string; text: Html; isRemoved: boolean }[];
  unit: { text: Html; place: 'before' | 'touching' | 'after' } | null;
  /** Small print: a tolerance, or what 50:50 has shown. */
  notes: string[];
  /** The thing that 50:50 has placed first. */
  first: string | null;
  solution: { answer: SeatResponse; text: Html; working: Html[] } | null;
}

/** What a seated phone shows. Prizes and places are already in words, in the show's language. */
export interface SeatedView {
  screen: 'seated';
  seat: SeatLabel;
  /** A seat is `late` until the next question, and is `watching` once it has nothing more to play for. */
  stage: 'lobby' | 'late' | 'playing' | 'watching' | 'over';
  /** Whether this seat is the hot seat's contestant. */
  isInHotSeat: boolean;
  question: PhoneQuestion | null;
  /** The Banker's offer. */
  offer: string | null;
  /** What this seat is asked. `options` is empty if the response is a number or an order. */
  prompt: { id: string; kind: PromptKind; isOpen: boolean; options: SeatResponse[] } | null;
  clock: { leftMs: number; seconds: number; isPaused: boolean } | null;
  response: SeatResponse | null;
  /** The phone calls the response "Sent" only while this is true. */
  isOnDisk: boolean;
  isRight: boolean | null;
  /** Whether the host has struck out the question on screen. */
  isVoid: boolean;
  /** The prize is null while it is nothing, since the page cheers it in gold. */
  prize: string | null;
  place: { number: number; name: string } | null;
}

export type FreeSeat = SeatLabel & { id: string };

export type DoorView =
  // The seats that no phone has yet: pupils by first name and initial, or teams.
  | { screen: 'seats'; isIndividual: boolean; seats: FreeSeat[] }
  // `freeSeats` are those that the host has freed or added. A guest whose phone died can take theirs back.
  | { screen: 'guest'; spunName: string; mayType: boolean; problem: string | null; freeSeats: FreeSeat[] }
  // The host has not let this phone in yet.
  | { screen: 'waiting'; name: string }
  | { screen: 'closed'; reason: 'locked' | 'full' | 'removed' | 'ended' };

export type PhoneView = (SeatedView | DoorView) & {
  locale: string;
  show: Show;
  title: string;
  scheme: Look['scheme'];
};

export type HostMessage =
  // The code or the token was not right. Main reads no further code from this address for `waitMs`.
  | { kind: 'wrong-code'; waitMs: number }
  // The phone keeps the token, and sends it with each later `hello`.
  | { kind: 'welcome'; token: string }
  | { kind: 'view'; view: PhoneView }
  // A response is `saved` once it is on disk. It is `held` if it counts but the host's disk cannot be written just now.
  | { kind: 'receipt'; number: number; outcome: 'saved' | 'held' | 'refused' }
  | { kind: 'beat' }
  // The host has left the show, and the server is about to stop.
  | { kind: 'goodbye' };
