<!--
  Shrinks an amount that would be too wide for its parent, as it is with a long money sign. It estimates the width where
  `Fitted` measures it, so it costs nothing while an amount counts up.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `text` is the longest that the children will be. */
  const { text, children }: { text: string; children: Snippet } = $props();

  /** About how wide a bold character is, in em. */
  const widthOf = (character: string): number =>
    /\p{L}/u.test(character) ? 0.8 : /[\s.,]/.test(character) ? 0.28 : 0.6;
  const width = $derived([...text].reduce((sum, character) => sum + widthOf(character), 0));
</script>

<span class="room"><span style:font-size="min(1em, {100 / width}cqw)">{@render children()}</span></span>

<style>
  .room {
    display: block;
    width: 100%;
    container-type: inline-size;
    text-align: center;
    white-space: nowrap;
  }
</style>
