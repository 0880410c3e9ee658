import { isOrdering, type Ordering } from '../../../../../engine/questions/kinds/order';
import type { Letter } from '../../../../../engine/questions/question';
import { present } from '../../../../../engine/result';
import { message } from '../../../../../messages/message';
import { thingAloud } from '../spoken';
import { arrangementOf, withChosen, withMoved, withoutLast, type Arrangement } from './arrangement';
import { DraftReader } from './draft-reader.svelte';

const STEPS: Record<string, number> = { arrowup: -1, arrowleft: -1, arrowdown: 1, arrowright: 1 };

const buttonFor = (letter?: Letter): HTMLElement | null => document.querySelector(`[data-thing="${letter}"]`);

/** Builds an order from keys. A letter places its thing next, Backspace undoes, and an arrow moves the focused thing. */
export class OrderKeyReader extends DraftReader {
  private get arrangement(): Arrangement {
    return arrangementOf(present(this.board.view.current), this.draft);
  }

  private get focused(): Letter | undefined {
    return this.arrangement.letters.find((letter) => buttonFor(letter) === document.activeElement);
  }

  override setDraft(draft: string): void {
    const { focused } = this;
    super.setDraft(draft);
    if (draft) buttonFor(focused)?.focus();
  }

  protected responseOf(): Ordering | null {
    const { letters, placed } = this.arrangement;
    const ordering = letters.join('');
    return placed === letters.length && isOrdering(ordering) ? ordering : null;
  }

  protected announceDraft(): void {
    const { view, presentation } = this.board;
    const { letters, placed } = this.arrangement;
    const places = letters
      .slice(0, placed)
      .map((letter, index) =>
        message('order.placed', { place: index + 1, thing: thingAloud(present(view.current), letter) }),
      );
    presentation.announce(...(placed > 0 ? places : [message('order.empty')]));
  }

  protected takeDraftKey(key: string): boolean {
    const { arrangement, focused } = this;
    const letter = arrangement.letters.find((each) => each.toLowerCase() === key);
    const step = STEPS[key];
    if (letter) this.place(letter);
    else if (key === 'backspace') this.setDraft(withoutLast(arrangement));
    else if (step && focused)
      this.setDraft(withMoved(arrangement, focused, arrangement.letters.indexOf(focused) + step));
    else if (step) buttonFor(arrangement.letters[arrangement.fixed])?.focus();
    else if (key === 'enter' && (focused || !(document.activeElement instanceof HTMLButtonElement)))
      this.lockIn();
    else return false;
    return true;
  }

  /** A letter that is already placed only takes the focus, so a player can type the whole order after a lifeline. */
  private place(letter: Letter): void {
    const { arrangement } = this;
    if (arrangement.letters.indexOf(letter) >= arrangement.placed)
      this.setDraft(withChosen(arrangement, letter));
    buttonFor(letter)?.focus();
  }

  private lockIn(): void {
    const { board, draft } = this;
    if (board.selected !== null) void board.play(board.selected);
    else if (this.responseOf()) this.setDraft(draft);
    else if (draft) this.tell(message('order.unfinished'));
  }
}
