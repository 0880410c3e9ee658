import type { CurrentQuestion, MillionaireView, PastQuestion } from '../../../../engine/millionaire/view';
import type { Prize } from '../../../../engine/prize';
import { LETTERS, type Letter } from '../../../../engine/questions/question';
import type { Move } from '../../../../engine/shows';
import { message, type Message } from '../../../../messages/message';
import type { GameConnection } from '../../../board/connection';
import { LiveBoard } from '../../../board/live-board.svelte';
import type { Presentation, Tension } from '../../../board/presentation';
import type { Rows } from '../../../input/arrows';
import { characterOf, TypedAnswer } from '../../../input/typed-answer';
import { NET_MS, netJustReached, tensionAt } from './ladder-progress';
import {
  explainedAloud,
  hasLongChoices,
  describeHelp,
  isSideMove,
  prize,
  readOut,
  SIDE_KEYS,
  verdictOn,
  wordsFor,
} from './words';

/** How long each pause lasts, in milliseconds. Suspense grows up the ladder, if there is a prize to lose. */
const PAUSE_MS = { lockedForNothing: 400, locked: 600, lockedPerRung: 140, verdict: 1200, jumped: 2000 };

const MOVE_KEYS = [...LETTERS, ...Object.values(SIDE_KEYS)].map((key) => key.toLowerCase());

/** The pauses, keys and instructions of Millionaire. */
export class MillionaireController {
  readonly board: LiveBoard<MillionaireView>;
  private isRevealing = $state(false);
  /** Carried on to the next question when the Quick pace gave no time to read it. */
  private lastVerdict: Message[] = $state.raw([]);
  private readonly typing = new TypedAnswer();
  /** What to say of a typed number that is no choice, or not one yet. */
  private typingNote: Message | null = $state.raw(null);

  constructor(
    connection: GameConnection<MillionaireView>,
    private readonly presentation: Presentation,
  ) {
    this.board = new LiveBoard(connection, presentation, (move, after) => this.perform(move, after));
    this.askAloud();
  }

  get question(): CurrentQuestion | PastQuestion | undefined {
    const { past, current } = this.board.view;
    return this.isRevealing ? past.at(-1) : (current ?? undefined);
  }

  /** What the answer being revealed has made safe, if anything. */
  get net(): Prize | null {
    const { ladder, past } = this.board.view;
    return this.isRevealing
      ? netJustReached(
          ladder,
          past.map(({ outcome }) => outcome),
        )
      : null;
  }

  get tension(): Tension {
    const { ladder, hasPrizes } = this.board.view;
    return hasPrizes && this.question ? tensionAt(ladder, this.question.number) : 0;
  }

  get rows(): Rows<Move> {
    const lifelines = this.board.view.lifelines.map(({ name }) => name);
    const isOneColumn = this.question && hasLongChoices(this.question);
    const answers = isOneColumn ? LETTERS.map((letter) => [letter]) : [LETTERS.slice(0, 2), LETTERS.slice(2)];
    return [[...lifelines, 'withdraw'], ...answers];
  }

  get instruction(): Message[] {
    const { question } = this;
    const { view, selected, playing } = this.board;
    if (!question) return [];
    if ('answer' in question) return [verdictOn(question)];
    if (playing !== null && !isSideMove(playing)) return [message('question.lockedIn', { letter: playing })];
    if (isSideMove(selected)) return [wordsFor(selected, view).offer];
    if (selected !== null) return [message('question.isFinal', { letter: selected })];
    if (this.typingNote) return [this.typingNote];
    if (question.miss) return [message('question.tryAgain')];
    return [...this.lastVerdict, message('question.choose', { number: question.number })];
  }

  get confirm(): Message | null {
    const { view, selected } = this.board;
    if (isSideMove(selected)) return message('action.confirm', { move: wordsFor(selected, view).name });
    return selected === null ? null : message('question.finalAnswer');
  }

  takeKey(key: string, typed: string): boolean {
    if (this.takeTypingKey(key, typed)) return true;
    const move = this.board.view.legalMoves.find(
      (legal) => (isSideMove(legal) ? SIDE_KEYS[legal] : legal).toLowerCase() === key,
    );
    // The key of a move that is not on offer clears the selection, so that Enter cannot play an earlier one.
    if (MOVE_KEYS.includes(key)) this.board.select(move ?? null);
    return move !== undefined;
  }

  private takeTypingKey(key: string, typed: string): boolean {
    const { typing, board } = this;
    const choices = board.view.current?.choices.map(({ text }) => text) ?? [];
    const wasUnsettled = this.typingNote !== null;
    const character = characterOf(key, typed, choices);
    if (character) typing.add(character, performance.now(), choices);
    else if (key === 'backspace' && typing.text) typing.text = typing.text.slice(0, -1);
    else {
      if (key !== 'shift') [typing.text, this.typingNote] = ['', null];
      return key === 'escape' && wasUnsettled;
    }
    if (board.playing === null) this.selectTyped(choices);
    return true;
  }

  private selectTyped(choices: readonly string[]): void {
    const { typing, board } = this;
    const letter = LETTERS[typing.indexAmong(choices)];
    const chosen = letter && board.allows(letter) ? letter : null;
    this.typingNote = chosen || !typing.text ? null : this.whyNotTyped(letter, choices);
    board.select(chosen);
    if (this.typingNote && this.typingNote.id !== 'question.typing')
      this.presentation.announce(this.typingNote);
  }

  private whyNotTyped(letter: Letter | undefined, choices: readonly string[]): Message {
    const { typing, board } = this;
    if (letter && letter === board.view.current?.miss?.letter)
      return message('millionaire.triedAlready', { letter });
    const isOnItsWay = !letter && typing.isPrefixOfAny(choices);
    return message(isOnItsWay ? 'question.typing' : 'question.notAChoice', { typed: typing.text });
  }

  private askAloud(): void {
    const { current } = this.board.view;
    if (current) this.presentation.announce(...this.lastVerdict, ...readOut(current));
  }

  private async perform(move: Move, after: MillionaireView): Promise<void> {
    [this.typing.text, this.typingNote] = ['', null];
    const left = after.past[this.board.view.past.length];
    if (left) {
      await this.reveal(left, after);
      if (!after.ending) await this.moveOn(left);
    } else if (isSideMove(move)) this.showHelp(move, after);
    else await this.offerSecondTry(move, after);
    this.typing.forgetBefore(performance.now());
  }

  private async offerSecondTry(letter: Move, after: MillionaireView): Promise<void> {
    await this.board.pause(PAUSE_MS.lockedForNothing);
    this.presentation.cue('lifeline');
    this.board.view = after;
    if (after.current)
      this.presentation.announce(message('question.tryAgain'), describeHelp(letter, after.current));
  }

  private showHelp(lifeline: Move, after: MillionaireView): void {
    this.presentation.cue(lifeline === 'friend' ? 'phone' : 'lifeline');
    this.board.view = after;
    if (after.current) this.presentation.announce(describeHelp(lifeline, after.current));
  }

  private async reveal(question: PastQuestion, after: MillionaireView): Promise<void> {
    const { board, presentation } = this;
    const { outcome, number } = question;
    const wasAnswered = outcome !== 'jumped' && outcome !== 'withdrew';
    if (wasAnswered) {
      if (!presentation.isQuick) presentation.cue('lock');
      await board.pause(
        after.hasPrizes ? PAUSE_MS.locked + number * PAUSE_MS.lockedPerRung : PAUSE_MS.lockedForNothing,
      );
    }
    board.view = after;
    this.isRevealing = true;
    const { net } = this;
    if (net) presentation.cue('net');
    else presentation.cue(wasAnswered ? (outcome === 'wrong' ? 'wrong' : 'right') : 'lifeline');

    const sentences = [verdictOn(question, 'aloud')];
    if (net) sentences.push(message('net.aloud', { prize: prize(net.amount ?? 0) }));
    if (outcome !== 'right') sentences.push(...explainedAloud(question));
    if (after.ending && after.hasPrizes) {
      sentences.push(
        message('sentence.closed', {
          sentence: message('game.youGot', { winnings: prize(after.ending.winnings) }),
        }),
      );
    }
    presentation.announce(...sentences);
  }

  private async moveOn({ outcome, working, explanation }: PastQuestion): Promise<void> {
    const { board, presentation, net } = this;
    // An explanation stays until it has been read.
    const hasWorking =
      outcome === 'jumped' ? (working ?? explanation) !== null && !presentation.isQuick : outcome !== 'right';
    const pause = outcome === 'jumped' ? PAUSE_MS.jumped : PAUSE_MS.verdict;
    await (hasWorking ? board.waitForContinue() : board.pause(net ? NET_MS : pause));
    const wasUnseen = presentation.isQuick && !hasWorking;
    this.lastVerdict = wasUnseen
      ? [message(outcome === 'jumped' ? 'verdict.jumpedBriefly' : 'verdict.right')]
      : [];
    if (wasUnseen && net) this.lastVerdict = [...this.lastVerdict, message('net.reached')];
    this.isRevealing = false;
    this.askAloud();
  }
}
