// Marking a class in which each pupil plays. The host taps the names on one side, such as those who missed the question,
// and one step then puts everyone else on the other side. With phones, that step takes only those who have none, so a pupil
// whose phone sent nothing stays at no answer unless the host taps them.
import type { ShownHosted } from '../../../contract/hosting';
import type { Entry, HostMove } from '../../../engine/hosting/events';
import { MARKS } from '../../../engine/hosting/marks';
import type { SeatId } from '../../../engine/hosting/seat';
import type { SeatInRoom } from '../../../engine/hosting/view';
import { message, type Message } from '../../../messages/message';
import { app } from '../../state/app.svelte';
import { keptDraft } from '../../state/drafts.svelte';
import type { MadeMove } from '../room/host-input';
import { awaitedByHand, enteredByHand } from './by-hand';

const [RIGHT, WRONG] = MARKS;
export const QUIZ_SIDES = [WRONG, RIGHT] as const;
/** The two sides of each prompt. The first is usually the smaller, so it is the one to tap unless the host says otherwise. */
const SIDES = [QUIZ_SIDES, ['deal', 'no-deal'], ['swap', 'keep']] as const;
type Side = (typeof SIDES)[number][number];

export class Marking {
  /** A particular wrong choice, or `none`, that a tap enters in place of a mark. */
  letter: Entry | null = $state(null);
  /** Keeps the grid on a shared screen while no pupil is awaited, so that it does not vanish under the last tap. */
  isHeldOpen = $state(false);
  /** Moves the focus to the grid's field. The grid sets this while it is on screen. */
  focusGrid: (() => void) | null = null;
  /** The seats that the host has tapped at this step. */
  private tappedSeats: readonly SeatId[] = $state.raw([]);
  private readonly remembered: { isReversed: boolean };

  constructor(private readonly hosted: () => ShownHosted) {
    const { id, way, room } = hosted();
    this.remembered = keptDraft(`marking/${id}`, { isReversed: room.hasPhones && way !== 'deal' }).typed;
  }

  /** The sides of the current prompt. It is null if there is nothing to mark now. */
  get sides(): readonly [Side, Side] | null {
    const { room, controls } = this.hosted();
    const { scene } = room;
    if (
      !room.isIndividual ||
      room.picked ||
      room.tieBreak ||
      (scene.way === 'deal' ? scene.odds : scene.isVoid)
    )
      return null;
    return SIDES.find(([side]) => controls.responses.includes(side)) ?? null;
  }

  get tapped(): Side {
    return (this.sides ?? QUIZ_SIDES)[this.remembered.isReversed ? 1 : 0];
  }

  set tapped(side: Side) {
    [this.remembered.isReversed, this.letter] = [SIDES.some(([, second]) => second === side), null];
  }

  /** With phones, a seat that nobody has heard from may not be in the room, so it has no answer and not a miss. */
  get rest(): Side | 'none' {
    const side = (this.sides ?? QUIZ_SIDES)[this.remembered.isReversed ? 0 : 1];
    return side === WRONG && this.hosted().room.hasPhones ? 'none' : side;
  }

  get restMove(): HostMove {
    const hosted = this.hosted();
    return {
      kind: 'enter-rest',
      response: this.rest,
      ...(hosted.room.hasPhones && { seats: awaitedByHand(hosted) }),
    };
  }

  /** The seats in the grid. A screen that the room can see leaves out those whose phones have answered. */
  get listed(): SeatInRoom[] {
    const hosted = this.hosted();
    const { roll, controls, secrets } = hosted;
    if (!this.sides) return roll;
    const unheard = [...enteredByHand(hosted, controls.seats), ...controls.awaited, ...this.tappedSeats];
    const ids = secrets ? controls.seats : unheard;
    return roll.filter(({ id }) => ids.includes(id));
  }

  /** The wrong choices, and `none`. Before the reveal, every choice is listed. */
  get letters(): Entry[] {
    const { room, controls } = this.hosted();
    if (room.scene.way === 'deal') return [];
    const answer = 'answer' in room.scene.question ? room.scene.question.answer : null;
    return controls.responses.filter(
      (response) => response !== RIGHT && response !== WRONG && response !== answer,
    );
  }

  /** Whether this is the time to mark. A private console can also mark earlier and later. */
  get isDue(): boolean {
    const { scene } = this.hosted().room;
    if (!this.sides) return false;
    return scene.way === 'deal'
      ? scene.decisions !== 'secret'
      : scene.phase === 'reveal' || scene.phase === 'working';
  }

  /** Whether the grid takes the scene's place on a shared screen. At an offer, the room first needs to see the board, and with phones its vote. */
  get coversScene(): boolean {
    const { room, controls, secrets } = this.hosted();
    if (secrets || !this.isDue) return false;
    if (room.hasPhones) return this.isHeldOpen;
    const hasBegun = room.scene.way !== 'deal' || controls.awaited.length < controls.seats.length;
    return this.isHeldOpen || (controls.awaited.length > 0 && hasBegun);
  }

  /** What Next does before the show can move on. */
  get step(): 'open' | 'rest' | null {
    const hosted = this.hosted();
    if (!this.isDue || awaitedByHand(hosted).length === 0) return null;
    return hosted.secrets || this.coversScene ? 'rest' : 'open';
  }

  get instruction(): Message {
    const { letter, tapped } = this;
    if (!letter) return message(`marking.ask.${tapped}`);
    return letter === 'none' ? message('marking.ask.none') : message('marking.ask.letter', { letter });
  }

  entryOf({ id, position, response }: SeatInRoom): Entry | null {
    const { room, controls, secrets } = this.hosted();
    if (room.hasPhones && controls.awaited.includes(id)) return null;
    const entry = secrets?.responses?.[position] ?? response;
    return entry === 'given' || entry === 'unmarked' ? null : entry;
  }

  /** A second tap takes the entry away. */
  entryAfterTap(seat: SeatInRoom): Entry | null {
    const entry = this.letter ?? this.tapped;
    return this.entryOf(seat) === entry ? null : entry;
  }

  /** Brings the grid up on a shared screen. */
  open(): void {
    this.isHeldOpen = true;
    app.announce(this.instruction);
  }

  /** `move` is null after an Undo. */
  afterMove(move: MadeMove | null): void {
    this.isHeldOpen = move?.kind === 'enter';
    this.tappedSeats = move?.kind === 'enter' ? [...this.tappedSeats, move.seat] : [];
    if (move && move.kind !== 'enter') this.letter = null;
  }

  /** A response's key or button chooses what the next taps will enter. */
  choose(entry: Entry): void {
    const side = this.sides?.find((each) => each === entry);
    if (side) this.tapped = side;
    else if (this.letters.includes(entry)) this.letter = this.letter === entry ? null : entry;
    else return;
    app.announce(this.instruction);
  }
}
