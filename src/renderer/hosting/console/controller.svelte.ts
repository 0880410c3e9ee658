import type { Contestant } from '../../../contract/console';
import type { ShownHosted, TimerChange } from '../../../contract/hosting';
import type { DoorChange } from '../../../contract/phone-door';
import type { Entry, HostAction, HostMove } from '../../../engine/hosting/events';
import type { SeatId, SeatLabel } from '../../../engine/hosting/seat';
import type { Response } from '../../../engine/questions/kinds/table';
import type { Result } from '../../../engine/result';
import { message, type Message } from '../../../messages/message';
import { focusDefault } from '../../input/focus';
import { announcementsFor } from '../room/words';
import { app } from '../../state/app.svelte';
import type { HostInput, MadeMove } from '../room/host-input';
import { keepUnchanged } from '../room/unchanged';
import { awaitedByHand } from './by-hand';
import { draftAloud, draftingIn, responseOf } from './draft';
import { announceTimer, giveFeedback } from './feedback';
import { enterGuess, takeGuess } from './guess';
import { CONFIRMED_FIRST, needsDetails, withPhonesFirst } from './host-actions';
import { Marking } from './marking.svelte';
import { PhoneNews } from './phone-news';
import { warningBefore, type Warning } from './warnings';

type Reply = Promise<Result<ShownHosted, Message>>;

/** The state of the host's console: what is selected, and the calls to main that move the show on. */
export class ConsoleController implements HostInput {
  hosted: ShownHosted;
  selected: HostAction | number | null = $state(null);
  /** The digits of a case number being typed. */
  typed = $state('');
  draft: string | null = $state(null);
  /** The number being typed in the tie-break. */
  guess = $state('');
  readonly marking: Marking;
  readonly news = new PhoneNews();
  /** The warnings that the host has turned off for this show. */
  silenced: readonly Warning[] = [];
  /** The position that the host has picked, or null if each team is taken in its turn. */
  chosenTeam: number | null = $state(null);
  /** The number of the question whose answer is being peeked at. */
  private peekedAt: number | null = $state(null);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(first: ShownHosted) {
    this.hosted = $state.raw(first);
    this.marking = new Marking(() => this.hosted);
    app.announce(...announcementsFor(first.room, null));
  }

  get at(): { gameId: string; turn: number } {
    return { gameId: this.hosted.id, turn: this.hosted.turn };
  }

  /** Every seat that an entry could be for. In a tie-break, that is the tied seats. */
  get roll(): (SeatLabel & { id: SeatId })[] {
    return this.hosted.room.tieBreak?.seats ?? this.hosted.roll;
  }

  get team(): number | null {
    const { controls, room } = this.hosted;
    // Pupils are tapped in any order, so none of them is next.
    if (room.isIndividual && controls.responses.length > 0) return null;
    if (room.finger) return null;
    if (room.tieBreak?.isRevealed) return this.chosenTeam;
    const onlyTeam = this.roll.length === 1 ? this.enterable[0] : undefined;
    return this.chosenTeam ?? this.positionsOf(awaitedByHand(this.hosted))[0] ?? onlyTeam ?? null;
  }

  /** The seat at the position `team`. */
  get seat(): (SeatLabel & { id: SeatId }) | undefined {
    const { team } = this;
    return this.roll.find(({ position }) => position === team);
  }

  /** The positions of the seats that the host can enter a response for. */
  get enterable(): number[] {
    return this.positionsOf(this.hosted.controls.seats);
  }

  /** The response that the draft stands for, once it is a whole one. */
  get drafted(): Response | null {
    const drafting = draftingIn(this.hosted);
    return drafting && this.draft !== null ? responseOf(drafting, this.draft) : null;
  }

  get isPeeking(): boolean {
    return this.peekedAt !== null && this.peekedAt === this.questionNumber;
  }

  /** Runs actions one after another. A quick host presses keys faster than main replies, and each key must see the result of the one before. */
  enqueue<T>(act: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(act);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Takes a view that main has sent unasked. What the host has selected or typed stays, unless a phone has opened that case. */
  receive(sent: ShownHosted): void {
    const before = this.hosted;
    if (sent.id !== before.id) return;
    // A restarted clock can read the same as it did before, so its reading is always the new one.
    this.hosted = { ...keepUnchanged(before, sent), timer: sent.timer };
    const [was, { scene }] = [before.room.scene, sent.room];
    if (was.way !== 'deal' || scene.way !== 'deal' || scene.opened.length <= was.opened.length)
      return this.news.note(before, sent);
    if (!this.allows('case') || scene.opened.some(({ number }) => number === this.selected)) this.clear();
    this.news.drop();
    giveFeedback(before, sent, { kind: 'case' });
  }

  allows(action: HostAction): boolean {
    return this.hosted.controls.actions.includes(action);
  }

  canEnterFor(team: number): boolean {
    return this.enterable.includes(team);
  }

  chooseTeam(team: number): void {
    if (!this.canEnterFor(team)) return;
    this.chosenTeam = team;
    app.announce({ id: 'entry.for', values: { team: this.seat?.name ?? '' } });
    focusDefault();
  }

  select(action: HostAction): void {
    void this.enqueue(() => this.choose(action));
  }

  enter(response: Entry): void {
    void this.enqueue(() => this.record(response));
  }

  tap(id: SeatId): void {
    void this.enqueue(async () => {
      const seat = this.hosted.roll.find((each) => each.id === id);
      if (seat && this.marking.sides)
        await this.play({ kind: 'enter', seat: id, response: this.marking.entryAfterTap(seat) });
    });
  }

  setDraft(draft: string): void {
    void this.enqueue(() => this.changeDraft(draft));
  }

  openCase(number: number): void {
    void this.enqueue(async () => {
      if (this.allows('case')) await this.play({ kind: 'case', number });
    });
  }

  toggleEnlarged(): void {
    void this.enqueue(() => this.setEnlarged(!this.hosted.isEnlarged));
  }

  togglePeek(): void {
    this.peekedAt = this.isPeeking ? null : this.questionNumber;
  }

  /** Clears the selection. Gives whether there was anything to clear. */
  clear(): boolean {
    const wasAny =
      this.selected !== null || this.chosenTeam !== null || this.typed !== '' || this.draft !== null;
    [this.selected, this.chosenTeam, this.typed, this.draft] = [null, null, '', null];
    return wasAny;
  }

  // Call the methods below through `enqueue`. Otherwise a quick second key names a turn that has passed, and is refused.

  async choose(action: HostAction): Promise<void> {
    if (!this.allows(action)) return;
    if (!CONFIRMED_FIRST.includes(action)) return this.act(withPhonesFirst(action, this.hosted));
    this.selected = this.selected === action ? null : action;
    app.cue('select');
    focusDefault();
  }

  async record(response: Entry): Promise<void> {
    const { seat } = this;
    if (this.hosted.room.isIndividual) this.marking.choose(response);
    else if (seat && this.hosted.controls.responses.includes(response))
      await this.play({ kind: 'enter', seat: seat.id, response });
  }

  /** An order is entered as soon as it is whole, as a choice is. A number waits for Next, because more digits may follow. */
  async changeDraft(draft: string): Promise<void> {
    const drafting = draftingIn(this.hosted);
    if (!drafting) return;
    // An empty draft is kept only to hide an entered response that the host is replacing.
    [this.selected, this.draft] = [null, draft || (drafting.entered ? '' : null)];
    if (drafting.question.kind === 'order' && this.drafted) return this.enterDraft();
    app.announce(draftAloud(drafting, draft));
    focusDefault();
  }

  /** Confirms whatever is selected or typed, or otherwise does what Next does. */
  async confirmOrNext(): Promise<void> {
    const { selected, marking } = this;
    const warning = warningBefore(selected ?? this.hosted.controls.next, this.hosted);
    if (this.hosted.isBlank) await this.setBlank(false);
    else if (this.hosted.door?.showsCode) await this.showCode(false);
    else if (this.draft !== null) await this.enterDraft();
    else if (this.guess !== '') await enterGuess(this, takeGuess(this));
    else if (!selected && marking.step === 'open') marking.open();
    else if (!selected && marking.step) await this.play(marking.restMove);
    else if (warning && !this.silenced.includes(warning)) app.dialog = { name: warning };
    else await this.goOn();
  }

  /** Plays what is selected, or else the next step, without any warning. */
  async goOn(): Promise<void> {
    const [{ selected }, winner] = [this, this.hosted.room.finger?.fastest[0]];
    if (winner) app.problem = await this.seatContestant({ by: 'seat', seat: winner.id });
    else if (typeof selected === 'number') await this.play({ kind: 'case', number: selected });
    else if (selected) await this.act(selected);
    else if (this.hosted.controls.next) await this.play({ kind: 'next' });
  }

  async undo(): Promise<void> {
    if (this.draft !== null) this.clear();
    else if (this.hosted.turn > 0) app.problem = await this.show(window.api.call('hostUndo', this.at), null);
  }

  /** Esc puts the QR code or an enlarged picture away, or else clears the selection, or else puts a picked name or the names away. */
  async cancel(): Promise<void> {
    if (this.hosted.door?.showsCode) await this.showCode(false);
    else if (this.hosted.isEnlarged) await this.setEnlarged(false);
    else if (this.clear()) return;
    else if (this.hosted.room.picked) await this.play({ kind: 'next' });
    else this.marking.isHeldOpen = false;
  }

  async setBlank(isBlank: boolean): Promise<void> {
    this.hosted = (await app.accept(window.api.call('setBlank', { isBlank }))) ?? this.hosted;
    app.announce(...(isBlank ? [message('console.blank')] : announcementsFor(this.hosted.room, null)));
  }

  async setEnlarged(isEnlarged: boolean): Promise<void> {
    this.hosted = (await app.accept(window.api.call('setEnlarged', { isEnlarged }))) ?? this.hosted;
    focusDefault();
  }

  async showCode(showsCode: boolean): Promise<void> {
    app.problem = await this.changeDoor({ kind: 'show-code', showsCode });
    focusDefault();
  }

  async changeTimer(change: TimerChange): Promise<void> {
    if (!this.hosted.timer) return;
    this.hosted = (await app.accept(window.api.call('changeTimer', { change }))) ?? this.hosted;
    announceTimer(this.hosted.timer);
  }

  async play(move: HostMove): Promise<void> {
    app.problem = await this.send(move);
  }

  /** This method and the next four give any refusal back, so that the caller can show it beside its field. */
  offer(text: string): Promise<Message | null> {
    return this.show(window.api.call('hostOffer', { ...this.at, text }), { kind: 'offer' });
  }

  seatContestant(who: Contestant): Promise<Message | null> {
    return this.show(window.api.call('hostContestant', { ...this.at, who }), { kind: 'contestant' });
  }

  async changeDoor(change: DoorChange): Promise<Message | null> {
    const reply = await window.api.call('changeDoor', change);
    if (!reply.ok) return reply.reason;
    this.receive(reply.value);
    return null;
  }

  send(move: HostMove): Promise<Message | null> {
    return this.show(window.api.call('hostMove', { ...this.at, move }), move);
  }

  /** Shows the reply to a call that changes the show. `move` is null if the call made none. */
  async show(call: Reply, move: MadeMove | null): Promise<Message | null> {
    const reply = await call;
    if (!reply.ok) return reply.reason;
    const before = this.hosted;
    this.hosted = reply.value;
    this.clear();
    this.news.drop();
    this.marking.afterMove(move);
    if (!this.hosted.room.tieBreak) this.guess = '';
    giveFeedback(before, reply.value, move);
    // Move the focus off a button that was clicked. Otherwise Space would press that button again.
    const isTyping = move?.kind === 'enter' && document.activeElement instanceof HTMLInputElement;
    if (!isTyping && !app.dialog) focusDefault();
    if (this.hosted.door?.showsCode) await this.showCode(false);
    return null;
  }

  private get questionNumber(): number | null {
    const { scene } = this.hosted.room;
    return 'question' in scene ? scene.question.number : null;
  }

  private positionsOf(ids: readonly SeatId[]): number[] {
    return this.roll.flatMap(({ id, position }) => (ids.includes(id) ? position : []));
  }

  private async enterDraft(): Promise<void> {
    const [seat, response] = [this.hosted.controls.seats[0], this.drafted];
    if (seat && response) await this.play({ kind: 'enter', seat, response });
  }

  private async act(action: HostAction): Promise<void> {
    if (action === 'audience') app.dialog = { name: 'hands' };
    else if (action === 'contestant') app.dialog = { name: action };
    else if (action === 'advice')
      app.problem = await this.show(window.api.call('hostAdvice', this.at), { kind: action });
    else if (!needsDetails(action)) await this.play({ kind: action });
  }
}
