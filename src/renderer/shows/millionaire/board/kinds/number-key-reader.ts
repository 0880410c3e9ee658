import { readNumeral, type Numeral } from '../../../../../engine/questions/kinds/numeral';
import { message, type Message } from '../../../../../messages/message';
import { canBecomeNumber, numberKeyOf, withKey, withTrueMinus } from '../../../../input/typed-number';
import { decimalSign } from '../../../../words/words.svelte';
import { DraftReader } from './draft-reader.svelte';

/** Builds a number from the keys that the player types. */
export class NumberKeyReader extends DraftReader {
  override get note(): Message | null {
    const { draft } = this;
    if (this.remark || !draft || this.responseOf(draft)) return this.remark;
    const id = canBecomeNumber(draft, decimalSign()) ? 'question.typing' : 'typed.notANumber';
    return message(id, { typed: withTrueMinus(draft) });
  }

  protected responseOf(draft: string): Numeral | null {
    return readNumeral(draft, decimalSign());
  }

  protected announceDraft(): void {
    this.board.presentation.announce(this.note ?? (withTrueMinus(this.draft) || message('typed.empty')));
  }

  protected takeDraftKey(key: string, typed: string): boolean {
    const { draft } = this;
    const isOnButton = document.activeElement instanceof HTMLButtonElement;
    // A space separates the parts of a mixed number, such as 1 3/4.
    const isSpace = key === ' ' && !isOnButton && /\d$/.test(draft);
    const numberKey = isSpace ? key : numberKeyOf(key, typed, draft);
    if (numberKey) this.setDraft(withKey(draft, numberKey, decimalSign()));
    // A player may go on to type the unit. The F of "3 ft" must not select Walk away, just before their Enter.
    else if (draft && /^[a-z]$/.test(key)) this.tell(message('typed.onlyTheNumber'));
    else if (draft && key === 'enter' && !isOnButton && !this.responseOf(draft))
      this.tell(message('typed.notANumber', { typed: withTrueMinus(draft) }));
    // The arrows have no answers to move over, and would select a lifeline.
    else return key.startsWith('arrow');
    return true;
  }
}
