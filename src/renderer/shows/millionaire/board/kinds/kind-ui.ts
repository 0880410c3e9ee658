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
  /** Draws the input in a narrow column, beside a picture. */
  isNarrow?: boolean;
  /** Selects a choice. Without this handler, the choices are read-only. */
  onselect?: (response: Response) => void;
  /** The part of a number or an order that the player has entered so far. */
  draft?: string;
  /** Changes the draft. Without this handler, a number or an order is read-only. */
  ondraft?: (draft: string) => void;
}

/** The room that an input needs beside a picture, in rem. */
export interface InputRoom {
  /** Its height across the whole board. */
  height: number;
  /** Its least width in a column. */
  narrowest: number;
}

/** Turns key presses into a selected response on the solo board. One reader lasts for a whole game. */
export interface KeyReader {
  /** What to tell the player about what they have typed so far, or null if there is nothing to tell. */
  readonly note: Message | null;
  /** A kind whose response is built up in steps keeps them here. Its input draws the draft, and changes it too. */
  readonly draft?: string;
  setDraft?(draft: string): void;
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
  roomFor(question: AskedQuestion & { kind: Name }): InputRoom;
  /** The instruction while nothing is selected. */
  prompt(question: AskedQuestion & { kind: Name }): Message;
  /** What a screen reader says after the text of the question, such as each choice. */
  inputAloud(question: AskedQuestion & { kind: Name }): Message[];
  /** A response as a sentence names it. A kind without this has responses that are letters, with sentences of their own. */
  responseOnScreen?(question: AskedQuestion & { kind: Name }, response: string): Value;
  /** The right answer, as a screen reader says it. */
  answerAloud(question: PastQuestion & { kind: Name }): Value;
  /** The right answer, as the verdict on screen names it. */
  answerOnScreen(question: PastQuestion & { kind: Name }): Value;
  /** The 50:50 lifeline does something different for each kind, so each has its own words for it. */
  narrowing: {
    name: Message;
    offer(question: AskedQuestion & { kind: Name }): Message;
    result(question: AskedQuestion & { kind: Name }): Message;
  };
}
