<!--
  The line that says what to do next, with its Confirm or Continue button. It also handles the keys and clicks that
  every solo board shares, and reports when the board is waiting for the player.
-->
<script lang="ts" generics="V extends View">
  import type { Snippet } from 'svelte';
  import type { Move, View } from '../../engine/shows';
  import { neighbour } from '../input/arrows';
  import { BoardClicks } from '../input/board-clicks';
  import { shortcutOf } from '../input/guards';
  import { say, sayAll, t } from '../words/words.svelte';
  import type { Controller } from './controller';
  import { holdTension } from './tension.svelte';

  /** With children, they draw the row instead. They are given the line, and must provide the buttons. */
  const { controller, children }: { controller: Controller<V>; children?: Snippet<[line: Snippet]> } =
    $props();
  const { board, rows, confirm } = $derived(controller);

  let visibility = $state(document.visibilityState);
  $effect(() =>
    board.connection.setAwaiting(
      board.playing === null && visibility === 'visible' && !board.presentation.isCovered,
    ),
  );
  $effect(() => () => board.close());
  holdTension(
    () => board.presentation,
    () => (board.view.ending ? null : controller.tension),
  );

  const clicks = new BoardClicks();
  $effect(() => {
    if (board.playing === null) clicks.pauseEnded(performance.now());
  });

  const buttonFor = (move: Move): Element | null => document.querySelector(`[data-move="${move}"]:enabled`);

  function moveSelection(key: string): void {
    const from = rows.flat().find((move) => buttonFor(move) === document.activeElement);
    const isAvailable = (move: Move): boolean => board.allows(move) && buttonFor(move) !== null;
    // If the focus is not on a move, an arrow selects the first answer or case, and never a lifeline.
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

  function handle(key: string, { key: typed, target }: KeyboardEvent): boolean {
    if (controller.takeKey(key, typed)) return true;
    if (key === 'enter') return enter(target);
    if (key === 'escape' && board.selected !== null) board.select(null);
    // When the game is over, Esc opens its result. It would otherwise go straight to Home.
    else if (key === 'escape' && board.view.ending) board.skip();
    else if (key.startsWith('arrow')) moveSelection(key);
    else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    clicks.forget();
    const key = board.presentation.isCovered ? null : shortcutOf(event);
    if (key && handle(key, event)) event.preventDefault();
  }

  function onclickcapture(event: MouseEvent): void {
    const meaning = clicks.meaningOf(event, board.playing !== null && !board.isWaitingForContinue);
    if (meaning !== 'meant') event.stopPropagation();
    if (meaning === 'skip') board.skip();
  }
</script>

<svelte:document bind:visibilityState={visibility} {onkeydown} {onclickcapture} />

{#snippet line()}
  <p tabindex="-1" data-default-focus>{sayAll(controller.instruction)}</p>
{/snippet}

{#if children}
  {@render children(line)}
{:else}
  <div class="instruction row">
    {@render line()}
    {#if board.isWaitingForContinue}
      <button class="button primary" onclick={() => board.skip()}>
        {t('action.continue')} <kbd aria-hidden="true">{t('key.enter')}</kbd>
      </button>
    {:else if confirm}
      <button class="button primary" onclick={() => board.selected !== null && board.play(board.selected)}>
        {say(confirm)} <kbd aria-hidden="true">{t('key.enter')}</kbd>
      </button>
    {/if}
  </div>
{/if}

<style>
  .instruction {
    gap: 0.8rem;
    justify-content: center;
    height: 3.2rem;
  }
  p {
    padding: 0.45rem 1.2rem;
    border-radius: var(--radius);
    font-size: 1.4rem;
    font-weight: 550;
    line-height: 1.15;
    text-align: center;

    &:focus-visible {
      /* High-contrast mode removes the background, and makes this outline visible instead. */
      outline: var(--hairline) solid transparent;
      background: var(--veil);
    }
  }
  .button {
    height: 3.1rem;
    font-size: 1.2rem;
  }
</style>
