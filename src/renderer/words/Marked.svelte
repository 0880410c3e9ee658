<!-- Draws a message whose marked parts have a style of their own, such as an amount in gold. -->
<script lang="ts">
  import type { Message } from '../../messages/message';
  import { partsOf } from './words.svelte';

  const { message }: { message: Message } = $props();
  const ELEMENTS: Record<string, string> = { person: 'bdi', title: 'i' };
</script>

{#each partsOf(message) as { text, mark }, index (index)}
  {#if mark}<svelte:element this={ELEMENTS[mark] ?? 'span'} class={ELEMENTS[mark] ? undefined : mark}>
      {text}
    </svelte:element>{:else}{text}{/if}
{/each}
