<!-- Draws a line of maths that the app has generated, with its fractions stacked. Screen readers get it in words. -->
<script lang="ts">
  import { ITALIC_X, mathsPartsOf, withUnbrokenSums } from '../../messages/maths-parts';
  import { aloud, type Value } from '../../messages/message';
  import { say, sayMaths } from './words.svelte';

  const { line }: { line: Value } = $props();
  const text = $derived(withUnbrokenSums(sayMaths(line)));
  const parts = $derived(mathsPartsOf(text));
</script>

{#snippet number(digits: string)}{#if digits === '?'}<span class="box">?</span>{:else}{digits}{/if}{/snippet}

{#if parts.every(({ kind }) => kind === 'text')}
  {text}
{:else}
  <span aria-hidden="true">
    {#each parts as part, index (index)}
      {#if part.kind === 'fraction'}
        <span class="fraction">
          <span>{@render number(part.top)}</span><span>{@render number(part.bottom)}</span>
        </span>
      {:else if part.kind === 'mixed'}
        <span class="mixed">
          {part.whole}<span class="fraction"><span>{part.top}</span><span>{part.bottom}</span></span>
        </span>
      {:else if part.kind === 'blank'}
        {@render number('?')}
      {:else if part.kind === 'raised'}
        <sup>{part.text}</sup>
      {:else if part.kind === 'variable'}
        <span class="variable">
          <span>{part.text}</span><svg viewBox={ITALIC_X.viewBox}><path d={ITALIC_X.path} /></svg>
        </span>
      {:else if part.kind === 'root'}
        <span class="root">{part.text}</span>
      {:else}
        {part.text}
      {/if}
    {/each}
  </span><span class="unseen">{say(aloud(line))}</span>
{/if}

<style>
  .box {
    color: var(--accent);
  }
</style>
