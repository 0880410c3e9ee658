import type { MillionaireView } from '../../../../../engine/millionaire/view';
import type { Response } from '../../../../../engine/questions/kinds/table';
import type { Message } from '../../../../../messages/message';
import type { LiveBoard } from '../../../../board/live-board.svelte';
import { isSideMove } from '../side-moves';
import type { KeyReader } from './kind-ui';

/**
 * The base of the readers whose response is built up in steps. The steps so far are the draft. Whenever the draft is a
 * whole response it is selected, so Enter locks it in as it does a choice.
 */
export abstract class DraftReader implements KeyReader {
  protected remark: Message | null = $state.raw(null);
  private text = $state('');

  constructor(protected readonly board: LiveBoard<MillionaireView>) {}

  /** The draft is put aside while a lifeline is selected, so that the board never shows two selections. */
  get draft(): string {
    return isSideMove(this.board.selected) ? '' : this.text;
  }

  get note(): Message | null {
    return this.remark;
  }

  /** The response that a draft stands for, or null if it is not a whole one. */
  protected abstract responseOf(draft: string): Response | null;
  protected abstract takeDraftKey(key: string, typed: string): boolean;
  /** Tells screen readers what the draft has become. */
  protected abstract announceDraft(): void;

  setDraft(draft: string): void {
    const { board } = this;
    if (board.playing !== null) return;
    this.text = draft;
    this.remark = null;
    // Clearing the selection also takes the focus off a lifeline, where Enter would select that again.
    board.select(null);
    const response = this.responseOf(draft);
    if (response) board.select(response);
    else board.presentation.cue('select');
    this.announceDraft();
  }

  takeKey(key: string, typed: string): boolean {
    const { board, text } = this;
    if (board.playing !== null) return false;
    const isOnLifeline = isSideMove(board.selected);
    if (key === 'escape' && text) this.setDraft(isOnLifeline ? text : '');
    else if (isOnLifeline && (key === 'enter' || key.startsWith('arrow'))) return false;
    else return this.takeDraftKey(key, typed);
    return true;
  }

  moveStarted(): void {
    this.text = '';
    this.remark = null;
  }

  moveEnded(): void {}

  protected tell(remark: Message): void {
    this.remark = remark;
    this.board.presentation.announce(remark);
  }
}
