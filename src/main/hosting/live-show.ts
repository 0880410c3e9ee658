// Main's side of hosting. `LiveShow` holds the show that is on screen. It plays each event through the engine, stores the
// event, and builds the view for each viewer. The other files here make a show's record from the set-up screen, and keep
// what a host saves between shows.
import { randomUUID } from 'node:crypto';
import type { Contestant } from '../../contract/console';
import type { Projection, ShownHosted, TimerChange, TimerReading } from '../../contract/hosting';
import type { DoorEvent, HostedEvent, HostMove } from '../../engine/hosting/events';
import type { Secrets } from '../../engine/hosting/modes/mode';
import { quizQuestionOn } from '../../engine/hosting/quiz-progress';
import type { NewShow } from '../../engine/hosting/record';
import { controlsOf } from '../../engine/hosting/controls';
import { eventOfResponse, playHosted, replayHosted, undoHosted } from '../../engine/hosting/rules';
import {
  hostedModeOf,
  isOver,
  openTieBreak,
  promptIn,
  responsesIn,
  type HostedState,
} from '../../engine/hosting/state';
import type { Seat } from '../../engine/hosting/seat';
import { rollOf, roomView } from '../../engine/hosting/view';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Clock } from '../clock';
import type { Library } from '../packs/library';
import { markAsked } from '../storage/sql/quiz';
import { countShow } from '../storage/sql/show-answers';
import { digestOfEvents, findHosted, putShow, saveShowChange } from '../storage/sql/shows';
import type { Storage } from '../storage/storage';
import { leavesPictureEnlarged, showsPicture } from './enlarging';
import { drawForContestant, pupilsToSeat, seatOfContestant, seatOfPupil } from './later-seats';
import { isRepeat, longestWaitFor, type SentResponse } from './responses';
import { changedTimer, readTimer, startTimer, type ShowTimer } from './show-timer';
import { hostedHeadingOf } from './summaries';

/** Says which show a host's call is for, and at which turn. A repeated call names an old turn, and so is refused. */
export interface AtTurn {
  gameId: string;
  turn: number;
}

interface OnScreen {
  id: string;
  state: HostedState;
  /** The digest of the events so far. Storage compares it, to notice when a second computer has played this show on. */
  digest: string;
  timer: ShowTimer | null;
  /** The current prompt, and when by the clock's elapsed time it was sent to the phones, or else opened. */
  prompt: { id: string | undefined; since: number; isSent: boolean };
  /** Whether the host has blanked the room's screen. The host's next move brings the screen back. */
  isBlank: boolean;
  /** Whether the question's picture fills the room's screen. This is not a move, so it is neither stored nor undone. */
  isEnlarged: boolean;
}

const secretsOf = (state: HostedState): Secrets =>
  openTieBreak(state) ? { responses: responsesIn(state) } : hostedModeOf(state).secrets(state.play);

export class LiveShow {
  private onScreen: OnScreen | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {}

  get isUnderWay(): boolean {
    return this.onScreen !== null && !isOver(this.onScreen.state);
  }

  get forRoom(): Pick<Projection, 'room' | 'timer' | 'isBlank' | 'isEnlarged'> {
    const { onScreen, timer } = this;
    const { isBlank = false, isEnlarged = false } = onScreen ?? {};
    return { room: onScreen && roomView(onScreen.state), timer, isBlank, isEnlarged };
  }

  /** The host gets the secrets only while the room cannot see the host's window. */
  forHost(isPrivate: boolean): Omit<ShownHosted, 'door'> | null {
    if (!this.onScreen) return null;
    const { id, state, isBlank, isEnlarged } = this.onScreen;
    return {
      ...hostedHeadingOf({ id, record: state.record }),
      turn: state.turn,
      room: roomView(state),
      timer: this.timer,
      isBlank,
      isEnlarged,
      controls: controlsOf(state),
      roll: rollOf(state),
      pupilsToSeat: pupilsToSeat(state),
      secrets: isPrivate ? secretsOf(state) : null,
    };
  }

  get current(): { id: string; state: HostedState; timer: TimerReading | null } | null {
    return this.onScreen && { id: this.onScreen.id, state: this.onScreen.state, timer: this.timer };
  }

  start(made: NewShow): Result<null, Message> {
    const record = { ...made, startedAt: this.clock.now() };
    return andThen(replayHosted(record), (state) => {
      const game = { id: randomUUID(), playedAt: this.clock.now(), record };
      this.storage.database.write((db) => putShow(db, game, isOver(state)));
      this.markQuizQuestion(state);
      return this.putOnScreen(game.id, state, digestOfEvents(record.events));
    });
  }

  show(gameId: string): Result<null, Message> {
    const game = this.storage.database.read((db) => findHosted(db, gameId));
    if (!game) return refuse({ id: 'game.gone' });
    const state = replayHosted(game.record);
    if (!state.ok) return refuse(message('game.cannotReplay', { cause: state.reason }));
    return this.putOnScreen(gameId, state.value, digestOfEvents(game.record.events));
  }

  stateAt(at: AtTurn): Result<HostedState, Message> {
    return andThen(this.findAt(at), ({ state }) => ok(state));
  }

  move(at: AtTurn, move: HostMove): Result<null, Message> {
    return andThen(this.findAt(at), (show) => this.play(show, { by: 'host', move }));
  }

  undo(at: AtTurn): Result<null, Message> {
    return andThen(this.findAt(at), (show) =>
      andThen(undoHosted(show.state), ({ state, unchanged }) => {
        const digest = digestOfEvents(state.record.events);
        this.save(show, state, unchanged, digest);
        this.count(show.id, state, digest);
        return this.putOnScreen(show.id, state, digest);
      }),
    );
  }

  /**
   * Plays responses that arrived together, stores them as one change, and gives whether each one counts. A response names
   * its prompt and no turn, so it never collides with another seat or with the host.
   */
  respond(gameId: string, responses: readonly SentResponse[]): boolean[] {
    const show = this.onScreen;
    if (show?.id !== gameId) return responses.map(() => false);
    let { state } = show;
    const counted = responses.map((sent) => {
      // A phone repeats a response until it has a receipt. The repeat must not count as slower, or be refused as late.
      if (isRepeat(state, sent)) return true;
      const { seat, prompt, response, at } = sent;
      const afterMs = Math.max(0, Math.round(at - show.prompt.since));
      const played = playHosted(
        state,
        eventOfResponse(state, { by: 'seat', seat, prompt, response, afterMs }),
      );
      if (played.ok) state = played.value;
      return played.ok;
    });
    if (state !== show.state) this.keep(show, state);
    return counted;
  }

  /** Starts timing the present prompt from now, the first time that phones are sent it. */
  markPromptSent(): void {
    const show = this.onScreen;
    if (!show || show.prompt.isSent) return;
    const since = this.clock.elapsed() - longestWaitFor(show.state, show.prompt.id);
    show.prompt = { ...show.prompt, since, isSent: true };
  }

  atDoor(gameId: string, event: DoorEvent): Result<null, Message> {
    return andThen(this.find(gameId), (show) => this.play(show, event));
  }

  /** Lets in a pupil who was marked absent. */
  admit(at: AtTurn, playerId: string): Result<null, Message> {
    return andThen(this.stateAt(at), (state) =>
      andThen(seatOfPupil(state, playerId), (seat) => this.join(at.gameId, seat)),
    );
  }

  seatContestant(at: AtTurn, who: Contestant, library: Library, seed: number): Result<null, Message> {
    return andThen(this.stateAt(at), (state) => {
      if (!controlsOf(state).actions.includes('contestant')) return refuse({ id: 'host.notNow' });
      return andThen(seatOfContestant(state, who, seed), (seat) => {
        const drawn = drawForContestant(state, library, seed);
        const joined = state.seats.includes(seat) ? ok(null) : this.join(at.gameId, seat);
        return andThen(joined, () => this.move(at, { kind: 'contestant', seat: seat.id, ...drawn }));
      });
    });
  }

  setBlank(isBlank: boolean): Result<null, Message> {
    if (!this.onScreen) return refuse({ id: 'game.notOnScreen' });
    this.onScreen.isBlank = isBlank;
    return ok(null);
  }

  setEnlarged(isEnlarged: boolean): Result<null, Message> {
    if (!this.onScreen) return refuse({ id: 'game.notOnScreen' });
    this.onScreen.isEnlarged = isEnlarged && showsPicture(roomView(this.onScreen.state));
    return ok(null);
  }

  changeTimer(change: TimerChange): Result<null, Message> {
    if (!this.onScreen?.timer) return refuse({ id: 'host.notNow' });
    this.onScreen.timer = changedTimer(this.onScreen.timer, change, this.clock.elapsed());
    return ok(null);
  }

  leave(gameId: string): void {
    if (this.onScreen?.id === gameId) this.onScreen = null;
  }

  private join(gameId: string, joined: Seat): Result<null, Message> {
    return this.atDoor(gameId, { by: 'door', joined });
  }

  private get timer(): TimerReading | null {
    return this.onScreen?.timer ? readTimer(this.onScreen.timer, this.clock.elapsed()) : null;
  }

  private find(gameId: string): Result<OnScreen, Message> {
    return this.onScreen?.id === gameId ? ok(this.onScreen) : refuse({ id: 'game.notOnScreen' });
  }

  private findAt({ gameId, turn }: AtTurn): Result<OnScreen, Message> {
    return andThen(this.find(gameId), (show) =>
      show.state.turn === turn ? ok(show) : refuse({ id: 'game.turnPlayed' }),
    );
  }

  private play(show: OnScreen, event: HostedEvent): Result<null, Message> {
    return andThen(playHosted(show.state, event), (state) => this.keep(show, state));
  }

  /** Stores the events that `state` has added to the show, and puts it on screen. */
  private keep(show: OnScreen, state: HostedState): Result<null, never> {
    const unchanged = show.state.record.events.length;
    const events = state.record.events.slice(unchanged);
    const digest = digestOfEvents(events, show.digest);
    this.save(show, state, unchanged, digest);
    // A seat can respond only before the reveal, so its response changes nothing that counts yet.
    if (events.some(({ by }) => by !== 'seat')) this.count(show.id, state, digest);
    if (quizQuestionOn(state) !== quizQuestionOn(show.state)) this.markQuizQuestion(state);
    const isBlank = show.isBlank && events.every(({ by }) => by !== 'host');
    const isEnlarged = show.isEnlarged && events.every((event) => leavesPictureEnlarged(event, state));
    return this.putOnScreen(show.id, state, digest, { isBlank, isEnlarged });
  }

  private save(before: OnScreen, state: HostedState, unchanged: number, digest: string): void {
    const game = { id: before.id, playedAt: this.clock.now(), record: state.record };
    const change = { game, isOver: isOver(state), unchanged, digestBefore: before.digest, digest };
    this.storage.database.write((db) => saveShowChange(db, change));
  }

  private count(id: string, state: HostedState, digest: string): void {
    this.storage.database.write((db) => countShow(db, id, { state, digest }));
  }

  private markQuizQuestion(state: HostedState): void {
    const id = quizQuestionOn(state);
    if (id) this.storage.database.write((db, now) => markAsked(db, id, now));
  }

  private putOnScreen(
    id: string,
    state: HostedState,
    digest: string,
    { isBlank = false, isEnlarged = false } = {},
  ): Result<null, never> {
    const before = this.onScreen?.id === id ? this.onScreen : null;
    const now = this.clock.elapsed();
    const [{ clock }, promptId] = [hostedModeOf(state).scene(state.play), promptIn(state)?.id];
    const timer = clock && (before?.timer?.clock.key === clock.key ? before.timer : startTimer(clock, now));
    const prompt =
      before && before.prompt.id === promptId
        ? before.prompt
        : { id: promptId, since: now - longestWaitFor(state, promptId), isSent: false };
    this.onScreen = { id, state, digest, timer, prompt, isBlank, isEnlarged };
    return ok(null);
  }
}
