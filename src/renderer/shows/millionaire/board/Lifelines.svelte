<script lang="ts">
  import Contrast from '@lucide/svelte/icons/contrast';
  import Phone from '@lucide/svelte/icons/phone';
  import Users from '@lucide/svelte/icons/users';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Redo from '@lucide/svelte/icons/redo';
  import type { MillionaireView } from '../../../../engine/millionaire/view';
  import type { Message } from '../../../../messages/message';
  import { say, t } from '../../../words/words.svelte';
  import { SIDE_KEYS, type SideMove } from './words';

  interface Props {
    lifelines: MillionaireView['lifelines'];
    /** The label of the button that withdraws from the game. Without it, there is no such button. */
    leaving?: Message;
    /** Without this, the lifelines are shown but cannot be selected. */
    input?: { selected: unknown; allows(move: SideMove): boolean; select(move: SideMove): void };
  }
  const { lifelines, leaving, input }: Props = $props();
  const ICONS = { jump: Redo, 'fifty-fifty': Contrast, audience: Users, friend: Phone, withdraw: DoorOpen };
  const moves = $derived([...lifelines, ...(leaving ? [{ name: 'withdraw', used: false } as const] : [])]);
</script>

<div class="row" role="group" aria-label={t('lifelines.title')}>
  {#each moves as { name: move, used } (move)}
    {const Icon = $derived(ICONS[move])}
    {const key = $derived(SIDE_KEYS[move])}
    {const name = $derived(move === 'withdraw' && leaving ? say(leaving) : t(`move.${move}`))}
    {#if input}
      <button
        class={['button', move, { used, primary: input.selected === move }]}
        data-move={move}
        aria-pressed={input.selected === move}
        aria-keyshortcuts={key}
        disabled={!input.allows(move)}
        onclick={() => input.select(move)}
      >
        <Icon /><span>{name}</span><kbd aria-hidden="true">{key}</kbd>
      </button>
    {:else}
      <span class={['button', { used, muted: used }]}><Icon /><span>{name}</span></span>
    {/if}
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
