// The renderer's side of a kind of question: its input, its keys and its words. The engine's side is
// `engine/questions/kinds`. The board and the hosted shows reach a kind only through `table.ts`.

import type { Component } from 'svelte';
import type {
  AskedQuestion,
  CurrentQuestion,
  MillionaireView,
  PastQuestion,
} from '../../../../../engine/millionaire/view';
import type { Response } from '../../../../../engine/questions/kinds/table';
import type { Move } from '../../../../../engine/shows';
import type { Message, Value } from '../../../../../messages/message';
import type { LiveBoard } from '../../../../board/live-board.svelte';
import type { Rows } from '../../../../input/arrows';

export type KindName = AskedQuestion['kind'];

export interface InputProps<Name extends KindName = KindName> {
  question: (CurrentQuestion | PastQuestion) & { kind: Name };
  selected?: Move | null;
  locked?: Move | null;
  /** Draws the input in one row, to leave room for a working. */
  isSmall?: boolean;
  /** Draws only the right answer of a revealed question, to leave room for a long explanation. */
  isAnswerOnly?: boolean;
  /** Without this handler, the input is read-only. */
  onselect?: (response: Response) => void;
}

/** Turns key presses into a selected response on the solo board. One reader lasts for a whole game. */
export interface KeyReader {
  /** What to tell the player about what they have typed so far, or null if there is nothing to tell. */
  readonly note: Message | null;
  /** Returns whether it used the key. `key` is the name of the shortcut, and `typed` is the character on the key. */
  takeKey(key: string, typed: string): boolean;
  /** Called when a move starts to be shown. */
  moveStarted(): void;
  /** Called when that move has been shown, and the board takes input again. */
  moveEnded(): void;
}

export interface KindUi<Name extends KindName> {
  Input: Component<InputProps<Name>>;
  /**
   * False if the responses are not listed among a view's legal moves. The board then leaves it to main to check them.
   */
  listsResponses: boolean;
  createKeyReader(board: LiveBoard<MillionaireView>): KeyReader;
  /** The buttons of the input, laid out as the arrow keys move over them. */
  arrowRows(question: AskedQuestion & { kind: Name }): Rows<Move>;
  /** What a screen reader says after the text of the question, such as each choice. */
  inputAloud(question: AskedQuestion & { kind: Name }): Message[];
  /** The right answer, as a screen reader says it. */
  answerAloud(question: PastQuestion & { kind: Name }): Value;
  /** The right answer, as the verdict on screen names it. */
  answerOnScreen(question: PastQuestion & { kind: Name }): Value;
}
