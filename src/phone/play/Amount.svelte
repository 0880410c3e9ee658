<script lang="ts">
  import type { PhoneQuestion } from '../../contract/phones';
  import Markup from '../parts/Markup.svelte';
  import { written } from '../words/words.svelte';

  const { numeral, unit }: { numeral: string; unit: PhoneQuestion['unit'] } = $props();
</script>

{#if unit?.place === 'before'}<Markup html={unit.text} />{/if}{written(
  numeral,
)}{#if unit && unit.place !== 'before'}<span class={unit.place}><Markup html={unit.text} /></span>{/if}

<style>
  .after {
    margin-left: 0.3em;
    font-size: max(1rem, 0.65em);
  }
</style>
