<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import type { PhoneQuestion } from '../../contract/phones';
  import type { SeatResponse } from '../link/kept';
  import { lengthOf } from '../parts/length';
  import Markup from '../parts/Markup.svelte';
  import type { InputProps } from './input';
  import Letter from './Letter.svelte';

  const { choices, isOpen, response, respond }: InputProps & Pick<PhoneQuestion, 'choices'> = $props();
  /** Choices of up to this length stand two to a row, as they do on the big screen. */
  const SHORT = 9;
  const longest = $derived(Math.max(...choices.map(({ text }) => lengthOf(text))));
  const isPaired = $derived(longest <= SHORT && choices.length > 2);
  const size = $derived(
    isPaired ? Math.min(2.6, 10.5 / longest) : Math.min(2, Math.max(1, 6.2 / Math.sqrt(longest))),
  );
</script>

<div class={['choices', { isPaired, isClosed: !isOpen }]} style:font-size="{size}rem">
  {#each choices as { letter, text, isRemoved } (letter)}
    <button
      class={['plate', { isRemoved }]}
      aria-pressed={response === letter}
      disabled={!isOpen || isRemoved}
      onclick={() => respond(letter as SeatResponse)}
    >
      <Letter {letter} />
      <span class="text">
        {#if !isRemoved}<Markup html={text} />{/if}
      </span>
      {#if response === letter}<CircleDot class="mark" strokeWidth={3} />{/if}
    </button>
  {/each}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    animation: rise 0.3s var(--ease);
  }
  button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 2.8rem;
    padding: 0.3rem 1.9rem 0.3rem 0.9rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: start;

    :global(.mark) {
      position: absolute;
      top: calc(50% - 0.6em);
      right: 0.7rem;
      font-size: 0.9rem;
    }
  }
  .text {
    min-width: 0;
  }
  .isPaired {
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(2, minmax(0, 1fr));

    button {
      flex-direction: column;
      gap: 0.25rem;
      justify-content: center;
      padding: 0.4rem 0.8rem;
      text-align: center;

      :global(.mark) {
        top: 0.5rem;
        right: 1.2rem;
      }
    }
  }
  .isRemoved {
    opacity: 0.2;
  }
  .isClosed [aria-pressed='false']:not(.isRemoved) {
    opacity: 0.55;
  }
</style>
