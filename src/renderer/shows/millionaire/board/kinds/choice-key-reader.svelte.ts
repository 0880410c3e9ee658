import type { MillionaireView } from '../../../../../engine/millionaire/view';
import { LETTERS, type Letter } from '../../../../../engine/questions/question';
import { message, type Message } from '../../../../../messages/message';
import type { LiveBoard } from '../../../../board/live-board.svelte';
import { characterOf, TypedAnswer } from '../../../../input/typed-answer';
import type { KeyReader } from './kind-ui';

/** Selects a choice when the player presses its letter, or types the number that it shows. */
export class ChoiceKeyReader implements KeyReader {
  note: Message | null = $state.raw(null);
  private readonly typing = new TypedAnswer();

  constructor(private readonly board: LiveBoard<MillionaireView>) {}

  takeKey(key: string, typed: string): boolean {
    if (this.takeTypingKey(key, typed)) return true;
    const letter = LETTERS.find((each) => each.toLowerCase() === key);
    if (!letter) return false;
    // The letter of a choice that is not on offer clears the selection, so that Enter cannot play an earlier one.
    const isOnOffer = this.board.allows(letter);
    this.board.select(isOnOffer ? letter : null);
    return isOnOffer;
  }

  moveStarted(): void {
    this.clearTyping();
  }

  moveEnded(): void {
    this.typing.forgetBefore(performance.now());
  }

  private clearTyping(): void {
    this.typing.text = '';
    this.note = null;
  }

  private takeTypingKey(key: string, typed: string): boolean {
    const { typing, board } = this;
    const choices = board.view.current?.choices.map(({ text }) => text) ?? [];
    const hadNote = this.note !== null;
    const character = characterOf(key, typed, choices);
    if (character) typing.add(character, performance.now(), choices);
    else if (key === 'backspace' && typing.text) typing.text = typing.text.slice(0, -1);
    else if (!typing.addAfterNumber(typed, performance.now(), choices)) {
      if (key !== 'shift') this.clearTyping();
      return key === 'escape' && hadNote;
    }
    if (board.playing === null) this.selectTyped(choices);
    return true;
  }

  private selectTyped(choices: readonly string[]): void {
    const { typing, board } = this;
    const letter = LETTERS[typing.indexAmong(choices)];
    const chosen = letter && board.allows(letter) ? letter : null;
    this.note = chosen || !typing.text ? null : this.whyNotSelected(letter, choices);
    board.select(chosen);
    if (this.note && this.note.id !== 'question.typing') board.presentation.announce(this.note);
  }

  private whyNotSelected(letter: Letter | undefined, choices: readonly string[]): Message {
    const { typing, board } = this;
    if (letter && letter === board.view.current?.miss?.letter)
      return message('millionaire.triedAlready', { letter });
    const isUnfinished = !letter && typing.isPrefixOfAny(choices);
    return message(isUnfinished ? 'question.typing' : 'question.notAChoice', { typed: typing.text });
  }
}
