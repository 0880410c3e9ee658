<!-- The line that says what to do next, and the keys and clicks that both boards share. -->
<script lang="ts" generics="V extends View">
  import type { Move, View } from '../../engine/record';
  import { app } from '../shell/app.svelte';
  import { isShortcut, keyOf } from '../shell/keys';
  import { neighbour, type Rows } from './arrows';
  import type { Board } from './board.svelte';
  import { StrayClicks } from './stray-clicks';

  interface Props {
    board: Board<V>;
    text: string;
    /** The name of the button that plays the selected move. */
    confirm: string | null;
    /** For the arrow keys. */
    rows: Rows<Move>;
    /** Gets every key first, in lower case, and says whether it used it. */
    onkey: (key: string) => boolean;
  }
  const { board, text, confirm, rows, onkey }: Props = $props();

  let visibility = $state(document.visibilityState);
  $effect(() => {
    const awaiting = board.playing === null && visibility === 'visible' && !app.dialog;
    void window.api.call('awaitMove', { gameId: board.link.gameId, awaiting });
  });
  $effect(() => () => board.close());

  const clicks = new StrayClicks();
  $effect(() => {
    if (board.playing === null) clicks.beatEnded(performance.now());
  });

  const buttonFor = (move: Move): Element | null => document.querySelector(`[data-move="${move}"]:enabled`);

  function moveSelection(key: string): void {
    const from = rows.flat().find((move) => buttonFor(move) === document.activeElement);
    const isAvailable = (move: Move): boolean => board.allows(move) && buttonFor(move) !== null;
    // With nothing selected, an arrow starts on the first answer or case, and never on a lifeline.
    const move = from === undefined ? board.view.legalMoves[0] : neighbour(rows, from, key, isAvailable);
    if (move !== undefined) board.select(move);
  }

  function enter(target: EventTarget | null): boolean {
    const control = target instanceof Element ? target.closest('button') : null;
    const isSelected = control?.dataset.move === String(board.selected);
    if (control && !isSelected) return false;
    if (board.playing !== null) board.skip();
    else if (board.selected !== null) void board.play(board.selected);
    return true;
  }

  function handle(key: string, target: EventTarget | null): boolean {
    if (onkey(key)) return true;
    if (key === 'enter') return enter(target);
    if (key === 'escape' && board.selected !== null) board.select(null);
    // A game that is over has its result to show before Home.
    else if (key === 'escape' && board.view.ending) board.skip();
    else if (key.startsWith('arrow') && !(target instanceof HTMLInputElement)) moveSelection(key);
    else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    clicks.forget();
    if (!app.dialog && isShortcut(event) && handle(keyOf(event), event.target)) event.preventDefault();
  }

  function onclickcapture(event: MouseEvent): void {
    const { target, detail } = event;
    if (!(target instanceof Element) || target.closest('header button, dialog, [role=alert]')) return;
    // A click with no detail came from the keyboard.
    const isStray = detail > 0 && clicks.isStray(event) && target.closest('[data-move]') !== null;
    const isSkip = board.playing !== null && !board.isHeld;
    if (isStray || isSkip) event.stopPropagation();
    if (isSkip) board.skip();
  }
</script>

<svelte:document bind:visibilityState={visibility} {onkeydown} {onclickcapture} />

<div class="prompt row">
  <p tabindex="-1" data-lead>{text}</p>
  {#if board.isHeld}
    <button class="button primary" onclick={() => board.skip()}>
      Continue <kbd aria-hidden="true">Enter</kbd>
    </button>
  {:else if confirm}
    <button class="button primary" onclick={() => board.selected !== null && board.play(board.selected)}>
      {confirm} <kbd aria-hidden="true">Enter</kbd>
    </button>
  {/if}
</div>

<style>
  .prompt {
    gap: 0.8rem;
    justify-content: center;
    height: 3.2rem;
  }
  p {
    padding: 0.35rem 1rem;
    border-inline: 0.22rem solid transparent;
    border-radius: 0.22rem;
    font-size: 1.4rem;
    font-weight: 550;
    line-height: 1.15;
    text-align: center;

    &:focus-visible {
      outline: none;
      border-color: var(--sky);
      background: var(--veil);
    }
  }
  .button {
    height: 3.1rem;
    font-size: 1.2rem;
  }
</style>
