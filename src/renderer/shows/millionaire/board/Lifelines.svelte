<script lang="ts">
  import Contrast from '@lucide/svelte/icons/contrast';
  import Phone from '@lucide/svelte/icons/phone';
  import Users from '@lucide/svelte/icons/users';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Redo from '@lucide/svelte/icons/redo';
  import type { MillionaireView } from '../../../../engine/millionaire/view';
  import type { LiveBoard } from '../../../board/live-board.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { SIDE_KEYS, wordsFor } from './words';

  const { board }: { board: LiveBoard<MillionaireView> } = $props();
  const ICONS = { jump: Redo, 'fifty-fifty': Contrast, audience: Users, friend: Phone, withdraw: DoorOpen };
  const moves = $derived([...board.view.lifelines, { name: 'withdraw', used: false } as const]);
</script>

<div class="row" role="group" aria-label={t('lifelines.title')}>
  {#each moves as { name: move, used } (move)}
    {const Icon = $derived(ICONS[move])}
    {const key = $derived(SIDE_KEYS[move])}
    <button
      class={['button', move, { used, primary: board.selected === move }]}
      data-move={move}
      aria-pressed={board.selected === move}
      aria-keyshortcuts={key}
      disabled={!board.allows(move)}
      onclick={() => board.select(move)}
    >
      <Icon /><span>{say(wordsFor(move, board.view).name)}</span><kbd aria-hidden="true">{key}</kbd>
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
