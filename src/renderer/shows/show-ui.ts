import type { Component } from 'svelte';
import type { Replay, ShownGame } from '../../contract/replies';
import type { PackQuestion } from '../../engine/questions/packs/pack';
import type { Setup } from '../../engine/records/setup';
import type { View } from '../../engine/shows';
import type { Message, Value } from '../../messages/message';

/** How a game went, for its result. */
export interface Recap {
  headline: Message;
  /** The figure that leads the screen. */
  mainFigure: Value;
  story: Message;
  isJackpot: boolean;
}

/** A line of the help: some keys, and what they do. */
export type KeyHelp = readonly [keys: readonly Value[], does: Value];

/** All that shared screens may ask for, to draw a show. Its names and money are in the catalogue. */
export interface ShowUi<V extends View> {
  Game: Component<{ game: ShownGame<V> }>;
  Review: Component<{ replay: Replay<V> }>;
  /** A whole game at a glance. */
  Path: Component<{ view: V }>;
  /** Its own buttons on a result. */
  ResultActions?: Component<{ game: ShownGame<V> }>;
  /** Its own parts of the options: in sight, and folded away. The first gives options to add to the chosen ones. */
  OwnOptions?: Component<{ onchange: (options: object) => void }>;
  MoreOptions?: Component<{ setup: Setup }, object, 'setup'>;
  /** A pack's question as the board would draw it, for the pack editor. Only a show that plays packs has one. */
  QuestionPreview?: Component<{ question: PackQuestion }>;
  /** The view is of a game that is over. */
  recap: (view: V) => Recap;
  rules: readonly Message[];
  keys: readonly KeyHelp[];
}
