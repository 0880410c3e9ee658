import type { DealView, OpenedCase } from '../../../../engine/deal/view';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { amountIn } from '../../../../messages/figures';
import { message, type Message } from '../../../../messages/message';
import type { GameConnection } from '../../../board/connection';
import { LiveBoard } from '../../../board/live-board.svelte';
import type { Presentation, Tension } from '../../../board/presentation';
import type { Rows } from '../../../input/arrows';
import { EarlyDigit } from '../../../input/early-digit';
import { bankerLine } from './banker-line';
import { dealTableOf } from './table';
import { tensionOf } from './tension';
import { tiersOf } from './tiers';
import { caseHeld, DECISION_KEYS, howItEnded, isDecision, ODDS_KEY, whatNext, type Decision } from './words';

/** How long each pause lasts, in milliseconds. */
export const PAUSE_MS = { opening: 1500, ringing: 1500, counting: 900 };

/** Controls the Deal or No Deal board: it handles keys, times the pauses after a move, and says what to do next. */
export class DealController {
  readonly board: LiveBoard<DealView>;
  opening: OpenedCase | null = $state(null);
  phone: 'ringing' | 'counting' | null = $state(null);
  showsOdds = $state(false);
  /** The digits of a case number being typed. */
  private typed = $state('');
  private readonly earlyDigit = new EarlyDigit();
  /** Says what the last opened case held. It is set only at the Quick pace, which leaves no time to see the case. */
  private lastReveal: Message[] = $state.raw([]);

  constructor(
    connection: GameConnection<DealView>,
    private readonly presentation: Presentation,
  ) {
    this.board = new LiveBoard(connection, presentation, (move, after) => this.perform(move, after));
    this.announce();
  }

  get isChoosing(): boolean {
    return ['pick', 'open'].includes(this.board.view.phase);
  }

  /** Whether the offer cannot be taken, because the player has already made a deal and is only playing on. */
  get isForFun(): boolean {
    return this.board.view.phase === 'offer' && !this.board.allows('deal');
  }

  get hasAdvisor(): boolean {
    const { phase, round, advisedRounds } = this.board.view;
    return phase === 'offer' && (this.board.allows('advisor') || advisedRounds.includes(round));
  }

  /** The Banker says nothing while the phone rings, or about an offer that cannot be taken. */
  get bankerLine(): Message | undefined {
    const { view } = this.board;
    const isOffering = view.phase === 'offer' && this.phone !== 'ringing' && !this.isForFun;
    return isOffering ? bankerLine(dealTableOf(view)) : undefined;
  }

  get tension(): Tension {
    return tensionOf(this.board.view, !this.isChoosing && !this.isForFun);
  }

  get rows(): Rows<Move> {
    return [...tiersOf(this.board.view.tiles.length), ['deal', 'no-deal'], ['advisor'], ['keep', 'swap']];
  }

  get instruction(): Message[] {
    const { view, selected } = this.board;
    if (this.opening) return [message('case.opening', { number: this.opening.number })];
    if (this.phone) return [message('offer.wait')];
    if (this.typed && selected === null) {
      return [message('case.notOnStage', { typed: this.typed, last: view.tiles.length })];
    }
    return this.isForFun ? [message('playOn.prompt')] : [...this.lastReveal, whatNext(view)];
  }

  get confirm(): Message | null {
    const { view, selected } = this.board;
    if (typeof selected === 'number')
      return message(view.phase === 'pick' ? 'case.take' : 'case.open', { number: selected });
    return isDecision(selected) ? message('action.confirm', { move: this.nameOf(selected) }) : null;
  }

  nameOf(decision: Decision): Message {
    const { round, rounds } = this.board.view;
    if (!this.isForFun) return message(`move.${decision}`);
    return message(round === rounds ? 'playOn.back' : 'playOn.nextRound');
  }

  takeKey(key: string): boolean {
    const { board, typed } = this;
    if (/^\d$/.test(key)) this.typeDigit(key);
    else if (typed && key === 'backspace') this.typeCase(typed.slice(0, -1));
    else if (typed && key === 'escape') this.typeCase('');
    else if (key === ODDS_KEY.toLowerCase()) this.showsOdds = !this.showsOdds && board.view.odds !== null;
    else return board.playing === null && this.takeDecisionKey(key);
    return true;
  }

  private takeDecisionKey(key: string): boolean {
    if (key.startsWith('arrow') || key === 'enter') this.typed = '';
    const move = this.board.view.legalMoves.find(
      (legal) => isDecision(legal) && DECISION_KEYS[legal].toLowerCase() === key,
    );
    if (move === undefined) return false;
    this.showsOdds ||= move === 'advisor';
    this.board.select(move);
    return true;
  }

  private typeDigit(digit: string): void {
    if (this.board.playing !== null) return this.earlyDigit.keep(digit, performance.now());
    const before = this.earlyDigit.take(performance.now()) ?? this.typed;
    if (this.isChoosing) this.typeCase(before.length < 2 ? before + digit : digit);
  }

  private typeCase(digits: string): void {
    this.typed = digits;
    this.board.select(this.board.allows(Number(digits)) ? Number(digits) : null);
    if (this.board.selected === null) this.presentation.announce(...this.instruction);
  }

  private announce(opened?: OpenedCase): void {
    const { view } = this.board;
    const sentences = opened ? [caseHeld(view.unit, opened)] : [];
    if (view.phase === 'offer')
      sentences.push(message('offer.aloud', { amount: amountIn(view.unit, present(view.offers.at(-1))) }));
    if (this.bankerLine) sentences.push(message('banker.says', { line: this.bankerLine }));
    this.presentation.announce(
      ...sentences,
      view.ending ? howItEnded(view.unit, view.ending) : whatNext(view),
    );
  }

  private async perform(move: Move, after: DealView): Promise<void> {
    const { board, presentation } = this;
    const opened = after.opened[board.view.opened.length];
    this.typed = '';
    if (opened || after.ending) presentation.cue('case');
    else presentation.cue(move === 'advisor' ? 'lifeline' : 'lock');
    if (opened) {
      this.opening = opened;
      await board.pause(PAUSE_MS.opening);
      this.opening = null;
    }
    board.view = after;
    this.lastReveal = opened && presentation.isQuick ? [caseHeld(after.unit, opened)] : [];
    if (opened && after.phase === 'offer') await this.ring(opened);
    if (move !== 'advisor') this.announce(opened);
  }

  private async ring(lastCase: OpenedCase): Promise<void> {
    const { board, presentation } = this;
    presentation.announce(caseHeld(board.view.unit, lastCase), message('offer.ringingAloud'));
    presentation.cue('phone');
    this.phone = 'ringing';
    await board.pause(PAUSE_MS.ringing);
    this.phone = 'counting';
    if (!presentation.isQuick) presentation.cue('offer');
    await board.pause(presentation.isStill ? 0 : PAUSE_MS.counting);
    this.phone = null;
  }
}
