<!-- The line that says what to do next, and the keys and clicks that both boards share. -->
<script lang="ts" generics="V extends View">
  import type { View } from '../../engine/record';
  import { app } from '../shell/app.svelte';
  import { neighbour } from '../shell/focus';
  import { isShortcut } from '../shell/keys';
  import type { Board } from './board.svelte';

  interface Props {
    board: Board<V>;
    text: string;
    /** The name of the button that plays the selected move. */
    confirm: string | null;
    /** Gets every key first, in lower case, and says whether it used it. */
    onkey: (key: string) => boolean;
  }
  const { board, text, confirm, onkey }: Props = $props();

  let visibility = $state(document.visibilityState);
  $effect(() => {
    const awaiting = board.playing === null && visibility === 'visible';
    void window.api.call('awaitMove', { gameId: board.link.gameId, awaiting });
  });
  $effect(() => () => board.close());

  const moveButtons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-move]:enabled')];

  function moveSelection(key: string): void {
    const buttons = moveButtons();
    const from = buttons.find((button) => button === document.activeElement);
    const name = (from ? neighbour(from, buttons, key) : buttons[0])?.dataset.move;
    const move = board.view.legalMoves.find((legal) => String(legal) === name);
    if (move !== undefined) board.select(move);
  }

  function enter(target: EventTarget | null): boolean {
    const control = target instanceof Element ? target.closest<HTMLElement>('button, input') : null;
    const isSelected = control?.dataset.move === String(board.selected);
    if (control && !isSelected) return false;
    if (board.playing !== null) board.skip();
    else if (board.selected !== null) void board.play(board.selected);
    return true;
  }

  function handle({ key, target }: KeyboardEvent): boolean {
    if (board.playing === null && onkey(key.toLowerCase())) return true;
    if (key === 'Enter') return enter(target);
    if (key === 'Escape' && board.selected !== null) board.select(null);
    else if (key.startsWith('Arrow') && !(target instanceof HTMLInputElement)) moveSelection(key);
    else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!app.dialog && isShortcut(event) && handle(event)) event.preventDefault();
  }

  function skipBeat(event: MouseEvent): void {
    const isOnBoard =
      event.target instanceof Element && !event.target.closest('header button, dialog, [role=alert]');
    if (board.playing === null || board.isHeld || !isOnBoard) return;
    event.stopPropagation();
    board.skip();
  }
</script>

<svelte:document bind:visibilityState={visibility} {onkeydown} onclickcapture={skipBeat} />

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
    padding: 0.25rem 1rem;
    border-radius: 2rem;
    font-size: 1.4rem;
    font-weight: 550;
    line-height: 1.15;
    text-align: center;

    &:focus-visible {
      outline-width: 0.12rem;
    }
  }
  .button {
    height: 3.1rem;
    font-size: 1.2rem;
  }
</style>
