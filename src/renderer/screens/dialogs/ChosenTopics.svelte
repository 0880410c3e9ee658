<!-- The topics of a game, which must have at least one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TickedTopics } from '../../shell/ticked.svelte';
  import TopicPicker from '../../shell/TopicPicker.svelte';

  const { topics }: { topics: string[] } = $props();
  const ticked = untrack(() => new TickedTopics(topics, 1));
</script>

<div><TopicPicker bind:ticked={ticked.topics} /></div>

<style>
  div {
    --topic-height: 2.3rem;
    display: flex;
    height: 21rem;
  }
</style>
