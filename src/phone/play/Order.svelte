<!-- The things stay where they are, and each tap gives one the next place. A second tap takes its place away. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import type { PhoneQuestion } from '../../contract/phones';
  import type { SeatResponse } from '../link/kept';
  import { buzz } from '../parts/buzz';
  import { lengthOf } from '../parts/length';
  import Markup from '../parts/Markup.svelte';
  import { t } from '../words/words.svelte';
  import type { InputProps } from './input';
  import Letter from './Letter.svelte';

  type Props = InputProps & { things: PhoneQuestion['choices']; first: string | null; isEditing: boolean };
  let { things, first, isOpen, response, respond, isEditing = $bindable() }: Props = $props();

  /** The letters as they have been tapped since the last Send. */
  let draft: string | null = $state(null);
  const order = $derived.by(() => {
    const letters = (isOpen ? draft : null) ?? response ?? '';
    return first && isOpen ? first + letters.replace(first, '') : letters;
  });
  const isUnsent = $derived(order !== (response ?? ''));
  const size = $derived(
    Math.min(1.6, Math.max(1, 5.6 / Math.sqrt(Math.max(...things.map(({ text }) => lengthOf(text)))))),
  );
  $effect(() => {
    isEditing = isUnsent;
  });

  function tap(letter: string): void {
    buzz('tap');
    draft = order.includes(letter) ? order.replace(letter, '') : order + letter;
  }

  function send(): void {
    respond(order as SeatResponse);
    draft = null;
  }
</script>

<div class="order">
  {#each things as { letter, text } (letter)}
    {const place = $derived(order.indexOf(letter) + 1)}
    <button
      class="plate"
      style:font-size="{size}rem"
      aria-pressed={place > 0}
      disabled={!isOpen || letter === first}
      onclick={() => tap(letter)}
    >
      <Letter {letter} />
      <span class="text"><Markup html={text} /></span>
      <span class="place" aria-hidden="true">{place || ''}</span>
      {#if place > 0}<span class="unseen">{t('order.place', { place })}</span>{/if}
    </button>
  {/each}
  <div class="actions">
    <button
      class="key"
      aria-label={t('order.clear')}
      disabled={!isOpen || order === (first ?? '')}
      onclick={() => (draft = '')}
    >
      <RotateCcw />
    </button>
    <button class="key main" disabled={!isOpen || !isUnsent || order.length < things.length} onclick={send}>
      {t('send')}<Send />
    </button>
  </div>
</div>

<style>
  .order {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    animation: rise 0.3s var(--ease);
  }
  .plate {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 44px;
    padding: 0.2rem 0.9rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: start;
  }
  .text {
    flex: 1;
    min-width: 0;
  }
  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border: 2px dashed var(--muted);
    border-radius: 0.5rem;
    font-size: 1.4rem;
    font-weight: 800;
  }
  [aria-pressed='true'] .place {
    border: 0;
    background: var(--ink);
    color: #fff;
    animation: pop 0.3s var(--ease);
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 3fr;
    gap: 0.5rem;
    font-size: 1.25rem;
  }
</style>
