import { LIFELINES } from '../../../../engine/millionaire/moves';
import type { CurrentQuestion, MillionaireView, PastQuestion } from '../../../../engine/millionaire/view';
import type { Prize } from '../../../../engine/prize';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { message, type Message } from '../../../../messages/message';
import type { GameConnection } from '../../../board/connection';
import { LiveBoard } from '../../../board/live-board.svelte';
import type { Presentation, Tension } from '../../../board/presentation';
import { preparePicture } from '../../../controls/pictures.svelte';
import type { Rows } from '../../../input/arrows';
import type { Reader, Script } from '../../../sound/reader.svelte';
import type { KeyReader } from './kinds/kind-ui';
import { createKeyReaders, kindUiOf } from './kinds/table';
import { NET_MS, netJustReached, tensionAt } from './ladder-progress';
import { lifelineScript, questionScript, secondTryScript, verdictScript } from './scripts';
import { Host, type Guest } from './studio/host.svelte';
import {
  aboutResponse,
  achievementIn,
  explainedAloud,
  describeHelp,
  isSideMove,
  prize,
  readOut,
  SIDE_KEYS,
  verdictOn,
  wordsFor,
} from './words';

/**
 * How long each pause lasts, in milliseconds. In a game with prizes, the pause after locking in grows with each rung.
 */
const PAUSE_MS = {
  lockedForNothing: 400,
  locked: 600,
  lockedPerRung: 140,
  verdict: 1200,
  prize: 1800,
  jumped: 2000,
};

const SIDE_MOVES = [...LIFELINES, 'withdraw'] as const;

/**
 * Runs a solo game of Millionaire on screen. It handles the keys, says what to do next, and shows each move with its
 * pauses and sounds. Main has already saved a move by then, so the suspense cannot change the result.
 */
export class MillionaireController {
  readonly board: LiveBoard<MillionaireView>;
  readonly host: Host;
  private isRevealing = $state(false);
  /** The verdict on the question before. It is repeated only when the Quick pace gave no time to read it. */
  private lastVerdict: Message[] = $state.raw([]);
  private readonly keyReaders: ReadonlyMap<string, KeyReader>;

  constructor(
    connection: GameConnection<MillionaireView>,
    private readonly presentation: Presentation,
    /** Without a reader, nothing is read aloud. */
    readonly reader?: Reader,
    guest?: Guest,
  ) {
    this.board = new LiveBoard(
      connection,
      presentation,
      (move, after) => this.perform(move, after),
      (move) => this.allowsUnlisted(move),
    );
    this.host = new Host(() => this.board.view, guest);
    this.keyReaders = createKeyReaders(this.board);
    this.askAloud();
  }

  get question(): CurrentQuestion | PastQuestion | undefined {
    const { past, current } = this.board.view;
    return this.isRevealing ? past.at(-1) : (current ?? undefined);
  }

  /** The prize of the safety net that the answer being revealed has reached, if there is one. */
  get net(): Prize | null {
    const { ladder, past } = this.board.view;
    return this.isRevealing
      ? netJustReached(
          ladder,
          past.map(({ outcome }) => outcome),
        )
      : null;
  }

  /** What Read aloud says about the board as it is now. */
  get script(): Script {
    const { question } = this;
    if (!question) return { lines: [] };
    return 'answer' in question ? verdictScript(question, this.board.view) : questionScript(question);
  }

  /** The same, with the host's line. It is read when the board changes, and a repeat leaves the host out. */
  get scriptWithHost(): Script {
    return this.host.joinIn(this.script, this.presentation.isQuick);
  }

  get tension(): Tension {
    const { ladder, hasPrizes } = this.board.view;
    return hasPrizes && this.question ? tensionAt(ladder, this.question.number) : 0;
  }

  get rows(): Rows<Move> {
    const lifelines = this.board.view.lifelines.map(({ name }) => name);
    const { question } = this;
    return [[...lifelines, 'withdraw'], ...(question ? kindUiOf(question).arrowRows(question) : [])];
  }

  get instruction(): Message[] {
    const { question } = this;
    const { view, selected, playing } = this.board;
    if (!question) return [];
    if ('answer' in question)
      return [verdictOn(question), achievementIn(view)].filter((each) => each !== null);
    if (playing !== null && !isSideMove(playing)) return [aboutResponse('lockedIn', question, playing)];
    if (isSideMove(selected)) return [wordsFor(selected, view).offer];
    const { note, draft } = this.keyReader;
    if (selected !== null)
      return [...(draft && note ? [note] : []), aboutResponse('isFinal', question, selected)];
    if (note) return [note];
    if (question.miss) return [message('question.tryAgain')];
    return [...this.lastVerdict, kindUiOf(question).prompt(question)];
  }

  get confirm(): Message | null {
    const { view, selected } = this.board;
    if (isSideMove(selected)) return message('action.confirm', { move: wordsFor(selected, view).name });
    return selected === null ? null : message('question.finalAnswer');
  }

  takeKey(key: string, typed: string): boolean {
    if (this.keyReader.takeKey(key, typed)) return true;
    const { board } = this;
    const move = SIDE_MOVES.find((each) => SIDE_KEYS[each].toLowerCase() === key);
    if (!move) return false;
    // The key of a move that is not on offer clears the selection, so that Enter cannot play an earlier one.
    board.select(board.allows(move) ? move : null);
    return board.allows(move);
  }

  /** The reader for the question that takes the next response. Once the game is over, it is the last question's. */
  get keyReader(): KeyReader {
    const { current, past } = this.board.view;
    const question = present(current ?? past.at(-1));
    return present(this.keyReaders.get(question.kind));
  }

  private allowsUnlisted(move: Move): boolean {
    const { current } = this.board.view;
    return current !== null && !isSideMove(move) && !kindUiOf(current).listsResponses;
  }

  private askAloud(): void {
    const { current } = this.board.view;
    if (current) this.presentation.announce(...this.lastVerdict, ...readOut(current));
  }

  private async perform(move: Move, after: MillionaireView): Promise<void> {
    this.keyReader.moveStarted();
    const finished = after.past[this.board.view.past.length];
    if (finished) {
      if (after.current?.picture) preparePicture(after.current.picture);
      await this.reveal(finished, after);
      if (!after.ending) await this.moveOn(finished);
    } else if (isSideMove(move)) this.showHelp(move, after);
    else await this.offerSecondTry(move, after);
    this.keyReader.moveEnded();
  }

  private async offerSecondTry(response: Move, after: MillionaireView): Promise<void> {
    await this.board.pause(PAUSE_MS.lockedForNothing);
    this.presentation.cue('lifeline');
    this.board.view = after;
    if (!after.current) return;
    this.host.offerSecondTry();
    this.presentation.announce(message('question.tryAgain'), describeHelp(response, after.current));
    this.reader?.read(secondTryScript(after.current));
  }

  private showHelp(lifeline: Move, after: MillionaireView): void {
    this.presentation.cue(lifeline === 'friend' ? 'phone' : 'lifeline');
    this.board.view = after;
    if (!after.current) return;
    this.presentation.announce(describeHelp(lifeline, after.current));
    this.host.giveHelp(lifeline);
    this.reader?.read(this.host.joinIn(lifelineScript(lifeline, after.current), this.presentation.isQuick));
  }

  private async reveal(question: PastQuestion, after: MillionaireView): Promise<void> {
    const { board, presentation } = this;
    const { outcome, number } = question;
    const wasAnswered = outcome !== 'jumped' && outcome !== 'withdrew';
    if (wasAnswered) {
      if (!presentation.isQuick) {
        presentation.cue('lock');
        this.host.lockIn();
        // Lower down the ladder, the pause is too short for a voice.
        if (this.tension > 0 && !this.host.isCalm) this.reader?.read({ lines: this.host.says });
      }
      await board.pause(
        after.hasPrizes ? PAUSE_MS.locked + number * PAUSE_MS.lockedPerRung : PAUSE_MS.lockedForNothing,
      );
    }
    board.view = after;
    this.isRevealing = true;
    this.host.giveVerdict();
    const { net } = this;
    if (net) presentation.cue('net');
    else presentation.cue(wasAnswered ? (outcome === 'wrong' ? 'wrong' : 'right') : 'lifeline');

    const sentences = [verdictOn(question, 'aloud')];
    if (net) sentences.push(message('net.aloud', { prize: prize(net.amount ?? 0) }));
    if (outcome !== 'right') sentences.push(...explainedAloud(question));
    const achievement = achievementIn(after);
    if (achievement) sentences.push(achievement);
    // A Starter show that has won nothing does not say so.
    if (after.ending && after.hasPrizes && after.rungsWon !== 0) {
      sentences.push(
        message('sentence.closed', {
          sentence: message('game.youGot', { winnings: prize(after.ending.winnings) }),
        }),
      );
    }
    presentation.announce(...sentences);
    this.reader?.read(this.scriptWithHost);
  }

  private async moveOn({ outcome, working, explanation }: PastQuestion): Promise<void> {
    const { board, presentation, net } = this;
    // A working or an explanation stays on screen until the player continues.
    const waitsForPlayer =
      outcome === 'jumped' ? (working ?? explanation) !== null && !presentation.isQuick : outcome !== 'right';
    const pause = outcome === 'jumped' ? PAUSE_MS.jumped : PAUSE_MS[this.host.isCalm ? 'verdict' : 'prize'];
    await (waitsForPlayer ? board.waitForContinue() : board.pause(net ? NET_MS : pause));
    const wasUnseen = presentation.isQuick && !waitsForPlayer;
    this.lastVerdict = wasUnseen
      ? [message(outcome === 'jumped' ? 'verdict.jumpedBriefly' : 'verdict.right')]
      : [];
    if (wasUnseen && net) this.lastVerdict = [...this.lastVerdict, message('net.reached')];
    this.isRevealing = false;
    this.host.ask();
    this.askAloud();
    this.reader?.read(this.scriptWithHost);
  }
}
