<!-- Deal or no deal, and keep or swap. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Briefcase from '@lucide/svelte/icons/briefcase';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import Hand from '@lucide/svelte/icons/hand';
  import Handshake from '@lucide/svelte/icons/handshake';
  import PhoneCall from '@lucide/svelte/icons/phone-call';
  import type { Snippet } from 'svelte';
  import { arrive } from '../parts/arrive';
  import { lengthOf } from '../parts/length';
  import { t } from '../words/words.svelte';
  import type { InputProps } from './input';

  type Props = InputProps & { kind: 'offer' | 'swap'; offer: string | null; children: Snippet };
  const { kind, offer, isOpen, response, respond, children }: Props = $props();
  const DECISIONS = { offer: ['deal', 'no-deal'], swap: ['keep', 'swap'] } as const;
  const ICONS = { deal: Handshake, 'no-deal': Hand, keep: Briefcase, swap: ArrowLeftRight };
</script>

<div class="halves">
  <div class="stack">
    {@render children()}
    <span class={['emblem', kind]}>
      {#if kind === 'offer'}<PhoneCall />{:else}<Briefcase />{/if}
    </span>
    <h1 {@attach arrive}>
      {t(`prompt.${kind}`)}
      {#if kind === 'offer' && offer}
        <bdi class="money" style:font-size="{Math.max(1.4, Math.min(3.6, 26 / lengthOf(offer)))}rem">
          {offer}
        </bdi>
      {/if}
    </h1>
  </div>
  <div class={['buttons', { isDecided: response }]}>
    {#each DECISIONS[kind] as decision (decision)}
      {const Icon = $derived(ICONS[decision])}
      <button
        class={['key', decision]}
        aria-pressed={response === decision}
        disabled={!isOpen}
        onclick={() => respond(decision)}
      >
        <Icon strokeWidth={2.4} />{t(`decision.${decision}`)}
        {#if response === decision}<CircleDot class="mark" strokeWidth={3} />{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .halves {
    --rows: minmax(min-content, 4fr) minmax(min-content, 5fr);
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 4.4rem;
    height: 4.4rem;
    border-radius: 50%;
    background: var(--raised);
    box-shadow: 0 0 3rem 0.3rem var(--glow);
    color: var(--accent);
    font-size: 1.9rem;
  }
  .offer {
    animation: shake 0.3s 3;
  }
  h1 {
    font-size: 1.4rem;
  }
  .money {
    display: block;
    animation: pop 0.6s var(--ease);
  }
  .buttons {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.9rem;
    padding: 0.3rem 0.3rem 0.5rem;
  }
  button {
    position: relative;
    border: 3px solid var(--accent);
    border-radius: var(--radius-large);
    box-shadow: 0 0.4rem 0 rgb(0 0 0 / 50%);
    font-size: 2.2rem;
    font-weight: 800;

    :global(.mark) {
      position: absolute;
      top: 0.6rem;
      right: 0.6rem;
      font-size: 1.2rem;
    }
  }
  .deal {
    border-color: var(--right);
    background: var(--right-fill);
  }
  .no-deal {
    border-color: var(--wrong);
    background: var(--wrong-fill);
  }
  .isDecided [aria-pressed='false'] {
    border-color: var(--line);
    background: var(--panel);
    color: var(--muted);
    transform: scale(0.94);
  }
  button[aria-pressed='true'] {
    border-color: #fff;
    box-shadow:
      0 0 0 0.2rem #fff,
      0 0 2rem var(--glow);
    opacity: 1;
    animation: cheer 0.3s var(--ease);
  }
</style>
