import type { DealView, OpenedCase } from '../../engine/deal/view';
import type { Move } from '../../engine/record';
import { Board } from '../board/board.svelte';
import type { Link } from '../board/link';
import { app } from '../shell/app.svelte';
import { bankerOffers, caseHeld, DECISIONS, howItEnded, isDecision, nextStep, type Decision } from './words';

export const COUNT_MS = 900;
const TYPING_GAP_MS = 1000;

/** The beats, keys and prompts of Deal or No Deal. */
export class DealStage {
  readonly board: Board<DealView>;
  opening: OpenedCase | null = $state(null);
  call: 'ringing' | 'counting' | null = $state(null);
  showsOdds = $state(false);
  /** The digits of a case number being typed. */
  private typed = $state('');
  /** A digit typed during a beat, so that "12" typed as the beat ends is not taken for "2". */
  private earlyDigit = { key: '', at: -Infinity };
  /** What the last case held, when the Quick pace gave no time to see it. */
  private lastReveal = $state('');

  constructor(
    link: Link<DealView>,
    readonly isPlayOn: boolean,
  ) {
    this.board = new Board(link, (move, after) => this.perform(move, after));
    this.announce();
  }

  get isChoosing(): boolean {
    return ['pick', 'open'].includes(this.board.view.phase);
  }

  get prompt(): string {
    const { view, selected } = this.board;
    if (this.opening) return `Opening case ${this.opening.number}…`;
    if (this.call) return 'Wait for the Banker…';
    if (this.typed && selected === null) {
      return `Case ${this.typed} is not on stage. Choose a closed case, from 1 to ${view.amounts.length}`;
    }
    return this.isPlayOn && view.phase === 'offer'
      ? 'Just for fun: your winnings stay as they are'
      : this.lastReveal + nextStep(view);
  }

  get confirm(): string | null {
    const { view, selected } = this.board;
    if (typeof selected === 'number') return `${view.phase === 'pick' ? 'Take' : 'Open'} case ${selected}`;
    return isDecision(selected) ? `Confirm: ${this.nameOf(selected)}` : null;
  }

  nameOf(decision: Decision): string {
    const { round, rounds } = this.board.view;
    return this.isPlayOn
      ? round === rounds
        ? 'Back to the result'
        : 'Next round'
      : DECISIONS[decision].name;
  }

  takeKey(key: string): boolean {
    const { board, typed } = this;
    if (/^\d$/.test(key)) this.typeDigit(key);
    else if (typed && key === 'backspace') this.typeCase(typed.slice(0, -1));
    else if (typed && key === 'escape') this.typeCase('');
    else if (key === 'o') this.showsOdds = !this.showsOdds;
    else if (board.playing !== null) return false;
    else {
      if (key.startsWith('arrow') || key === 'enter') this.typed = '';
      const move = board.view.legalMoves.find(
        (legal) => isDecision(legal) && DECISIONS[legal].key.toLowerCase() === key,
      );
      if (move === undefined) return false;
      this.showsOdds ||= move === 'advisor';
      board.select(move);
    }
    return true;
  }

  private typeDigit(key: string): void {
    const at = performance.now();
    const before = at - this.earlyDigit.at < TYPING_GAP_MS ? this.earlyDigit.key : this.typed;
    const isEarly = this.board.playing !== null;
    this.earlyDigit = { key, at: isEarly ? at : -Infinity };
    if (!isEarly && this.isChoosing) this.typeCase(before.length < 2 ? before + key : key);
  }

  private typeCase(digits: string): void {
    this.typed = digits;
    this.board.select(this.board.allows(Number(digits)) ? Number(digits) : null);
    if (this.board.selected === null) app.announcement = this.prompt;
  }

  private announce(opened?: OpenedCase): void {
    const { view } = this.board;
    const parts = [
      opened && caseHeld(opened),
      view.phase === 'offer' && bankerOffers(view),
      view.ending ? howItEnded(view.ending) : nextStep(view),
    ];
    app.announcement = parts.filter(Boolean).join('. ');
  }

  private async perform(move: Move, after: DealView): Promise<void> {
    const { board } = this;
    const opened = after.opened[board.view.opened.length];
    this.typed = '';
    app.cue(opened || after.ending ? 'case' : move === 'advisor' ? 'lifeline' : 'lock');
    if (opened) {
      this.opening = opened;
      await board.beat(1500);
      this.opening = null;
    }
    board.view = after;
    this.lastReveal = opened && app.isQuick ? `${caseHeld(opened)}. ` : '';
    if (opened && after.phase === 'offer') {
      app.announcement = `${caseHeld(opened)}. The Banker is calling.`;
      app.cue('phone');
      this.call = 'ringing';
      await board.beat(1500);
      this.call = 'counting';
      await board.beat(app.isStill ? 0 : COUNT_MS);
      this.call = null;
    }
    if (move !== 'advisor') this.announce(opened);
  }
}
