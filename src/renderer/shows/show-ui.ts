import type { Component, Snippet } from 'svelte';
import type { Replay, ShownGame } from '../../contract/replies';
import type { CurrentQuestion } from '../../engine/millionaire/view';
import type { PackQuestion } from '../../engine/questions/packs/pack';
import type { Setup } from '../../engine/records/setup';
import type { View } from '../../engine/shows';
import type { Message, Value } from '../../messages/message';

/** Who sees the player off on the result screen, and with what words. */
export interface Farewell {
  from: 'host' | 'banker';
  line: Message;
}

/** What the result screen says about a finished game. */
export interface Recap {
  headline: Message;
  /** The large figure at the top: the winnings, or the score of a practice game. */
  mainFigure: Value;
  story: Message;
  isJackpot: boolean;
  /** Set if the large figure is some words in place of a score, so that it is not read as something won. */
  hasNoScore?: true;
}

export interface FastestFingerProps {
  question: CurrentQuestion;
  audience: ShownGame['audience'];
  onanswer: (response: string) => void;
  /** Says whose question it is. */
  children: Snippet;
}

/** One line of the Help dialog: some keys, and what they do. */
export type KeyHelp = readonly [keys: readonly Value[], does: Value];

/**
 * Everything that the shared screens need in order to draw one show. The show's name and its money are in
 * `src/messages`.
 */
export interface ShowUi<V extends View> {
  Game: Component<{ game: ShownGame<V> }>;
  Review: Component<{ replay: Replay<V> }>;
  /** A small drawing of how the whole game went, for the result screen. */
  Path: Component<{ view: V }>;
  /** Extra buttons for the result screen. */
  ResultActions?: Component<{ game: ShownGame<V> }>;
  /** The show's own part of the options dialog. It reports options that are added to the chosen ones. */
  OwnOptions?: Component<{ onchange: (options: object) => void }>;
  /** The show's own part of the "More" section in the options dialog. */
  MoreOptions?: Component<{ setup: Setup }, object, 'setup'>;
  /** A pack's question as the board would draw it, for the pack editor. Only a show that plays packs has one. */
  QuestionPreview?: Component<{ question: PackQuestion }>;
  /** A question that decides the order of a night. Only a show that asks questions has one. */
  FastestFinger?: Component<FastestFingerProps>;
  /** Sums up a game. The view must be of a game that is over. */
  recap: (view: V) => Recap;
  farewell: (view: V, gameId: string) => Farewell;
  rules: readonly Message[];
  keys: readonly KeyHelp[];
}
