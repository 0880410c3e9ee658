<!-- Someone's text, cut short where a badly read file would make it fill the window. -->
<script lang="ts">
  import Prose from '../../../words/Prose.svelte';

  const { text, longest = 1000 }: { text: string; longest?: number } = $props();
</script>

<Prose text={text.length > longest ? `${text.slice(0, longest)}…` : text} />
