import { flushSync, mount, unmount, type Component } from 'svelte';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { unwrap, type Result } from '../../engine/result';
import type { Move, View } from '../../engine/shows';
import { english } from '../../messages/words';
import type { GameConnection } from '../board/connection';
import type { Cue, Presentation, Tension } from '../board/presentation';

/** Each file of tests for a board calls this once, at its top. */
export function prepareForBoards(): void {
  beforeEach(() => {
    vi.useFakeTimers();
    // The test DOM has no animations. The end-to-end tests cover the guard against early clicks, which uses them.
    Object.assign(Element.prototype, { animate() {} });
    // The test DOM has no `document.fonts` either, and `Fitted` listens to it.
    if (!document.fonts) Object.assign(document, { fonts: new EventTarget() });
  });
  afterEach(() => vi.useRealTimers());
}

type ShowParts<State, Controller> = [
  rules: { view(state: State): View; play(state: State, move: Move): Result<State, { id: string }> },
  controller: new (connection: GameConnection<View>, presentation: Presentation) => Controller,
  board: Component<{ controller: Controller }>,
];

/** What a board has sent to its connection and its presentation. */
interface Seen {
  moves: Move[];
  cues: Cue[];
  announced: string;
  isAwaiting: boolean | null;
  isFinished: boolean;
  tension?: Tension | null;
}

/** Mounts a real board on the real rules, with no app behind it. */
export function mounted<State, Controller>(
  [game, Controller, Board]: ShowParts<State, Controller>,
  state: State,
  pace: Partial<Presentation> = {},
): Seen {
  const seen: Seen = { moves: [], cues: [], announced: '', isAwaiting: null, isFinished: false };
  const connection: GameConnection<View> = {
    first: game.view(state),
    send(move) {
      seen.moves.push(move);
      state = unwrap(game.play(state, move));
      return Promise.resolve(game.view(state));
    },
    setAwaiting: (isAwaiting) => (seen.isAwaiting = isAwaiting),
    finish() {
      seen.isFinished = true;
      return Promise.resolve();
    },
  };
  const presentation: Presentation = {
    ...{ isQuick: false, isStill: true, isCovered: false, ...pace },
    cue: (cue) => seen.cues.push(cue),
    setTension: (tension) => (seen.tension = tension),
    announce: (...sentences) => (seen.announced = english.sayAll(sentences)),
  };
  const board = mount(Board, {
    target: document.body,
    props: { controller: new Controller(connection, presentation) },
  });
  flushSync();
  onTestFinished(() => unmount(board));
  return seen;
}

export async function wait(ms: number): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
  flushSync();
}

export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    await wait(0);
  }
}

export const textsOf = (selector: string): string[] =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
export const instruction = (): string | undefined => textsOf('.instruction p')[0];
