<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Redo from '@lucide/svelte/icons/redo';
  import type { MillionaireView } from '../../engine/millionaire/view';
  import type { Board } from '../board/board.svelte';
  import { SIDE_MOVES } from './words';

  const { board }: { board: Board<MillionaireView> } = $props();
  const ICONS = { jump: Redo, withdraw: DoorOpen };
  const moves = $derived([...board.view.lifelines, { name: 'withdraw', used: false } as const]);
</script>

<div class="row" role="group" aria-label="Lifelines">
  {#each moves as { name: move, used } (move)}
    {const Icon = $derived(ICONS[move])}
    {const { name, key } = $derived(SIDE_MOVES[move])}
    <button
      class={['button', move, { used, primary: board.selected === move }]}
      data-move={move}
      aria-pressed={board.selected === move}
      aria-keyshortcuts={key}
      disabled={!board.allows(move)}
      onclick={() => board.select(move)}
    >
      <Icon /><span>{name}</span><kbd aria-hidden="true">{key}</kbd>
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 0.5rem;
  }
  .button {
    gap: 0.45em;
    height: 3rem;
    padding: 0 0.85em;
    border-color: var(--line);

    &:not(.primary, :hover) {
      background: var(--panel);
    }
  }
  .used span {
    text-decoration: line-through;
  }
  .withdraw {
    margin-left: auto;
  }
</style>
