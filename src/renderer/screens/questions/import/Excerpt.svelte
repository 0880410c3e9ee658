<!--
  Text from an imported file. It is cut short if it is very long, because a badly read file could otherwise fill the
  window.
-->
<script lang="ts">
  import Prose from '../../../words/Prose.svelte';

  const { text, longest = 1000 }: { text: string; longest?: number } = $props();
</script>

<Prose text={text.length > longest ? `${text.slice(0, longest)}…` : text} />
