// Marking a class in which each pupil plays. The host taps the names on one side, such as those who missed the question,
// and one step then puts everyone else on the other side.
import type { ShownHosted } from '../../../contract/hosting';
import type { Entry } from '../../../engine/hosting/events';
import { MARKS } from '../../../engine/hosting/marks';
import type { SeatInRoom } from '../../../engine/hosting/view';
import { message, type Message } from '../../../messages/message';
import { app } from '../../state/app.svelte';
import { keptDraft } from '../../state/drafts.svelte';
import type { MadeMove } from '../room/host-input';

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
  private readonly remembered: { isReversed: boolean };

  constructor(private readonly hosted: () => ShownHosted) {
    this.remembered = keptDraft(`marking/${hosted().id}`, { isReversed: false }).typed;
  }

  /** The sides of the current prompt. It is null if there is nothing to mark now. */
  get sides(): readonly [Side, Side] | null {
    const { room, controls } = this.hosted();
    const { scene } = room;
    if (!room.isIndividual || room.picked || (scene.way === 'deal' ? scene.odds : scene.isVoid)) return null;
    return SIDES.find(([side]) => controls.responses.includes(side)) ?? null;
  }

  get tapped(): Side {
    return (this.sides ?? QUIZ_SIDES)[this.remembered.isReversed ? 1 : 0];
  }

  set tapped(side: Side) {
    [this.remembered.isReversed, this.letter] = [SIDES.some(([, second]) => second === side), null];
  }

  get rest(): Side {
    return (this.sides ?? QUIZ_SIDES)[this.remembered.isReversed ? 0 : 1];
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
    const { way, phase } = this.hosted().room.scene;
    return this.sides !== null && (way === 'deal' || phase === 'reveal' || phase === 'working');
  }

  /** Whether the grid takes the scene's place on a shared screen. At an offer, the room first needs to see the board. */
  get coversScene(): boolean {
    const { room, controls, secrets } = this.hosted();
    if (secrets || !this.isDue) return false;
    const hasBegun = room.scene.way !== 'deal' || controls.awaited.length < controls.seats.length;
    return this.isHeldOpen || (controls.awaited.length > 0 && hasBegun);
  }

  /** What Next does before the show can move on. */
  get step(): 'open' | 'rest' | null {
    const { controls, secrets } = this.hosted();
    if (!this.isDue || controls.awaited.length === 0) return null;
    return secrets || this.coversScene ? 'rest' : 'open';
  }

  get instruction(): Message {
    const { letter, tapped } = this;
    if (!letter) return message(`marking.ask.${tapped}`);
    return letter === 'none' ? message('marking.ask.none') : message('marking.ask.letter', { letter });
  }

  entryOf({ position, response }: SeatInRoom): Entry | null {
    const entry = this.hosted().secrets?.responses?.[position] ?? response;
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
