import { flushSync, mount, unmount } from 'svelte';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';

/** Each file of tests for a board calls this once, at its top. */
export function prepareForBoards() {
  beforeEach(() => {
    vi.useFakeTimers();
    // The test DOM has no animations. The end-to-end tests cover the guard against early clicks, which uses them.
    Element.prototype.animate = () => {};
    // The test DOM has no `document.fonts` either, and `Fitted` listens to it.
    document.fonts ??= new EventTarget();
  });
  afterEach(() => vi.useRealTimers());
}

/** Mounts a real board on the real rules, with no app behind it. */
export function mounted([game, Controller, Board], state, pace = {}) {
  const seen = { moves: [], cues: [], announced: '', isAwaiting: null, isFinished: false };
  const connection = {
    first: game.view(state),
    send: async (move) => (seen.moves.push(move), game.view((state = unwrap(game.play(state, move))))),
    setAwaiting: (isAwaiting) => (seen.isAwaiting = isAwaiting),
    finish: async () => (seen.isFinished = true),
  };
  const presentation = {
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

export async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  flushSync();
}

export async function press(...keys) {
  for (const key of keys) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    await wait(0);
  }
}

export const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
export const instruction = () => textsOf('.instruction p')[0];
