<!-- A topic's name with its picture, or a pack's title. -->
<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator';
  import Library from '@lucide/svelte/icons/library-big';
  import type { Named } from '../../contract/class-report';
  import TopicArt from '../art/topics/TopicArt.svelte';
  import { say } from '../words/words.svelte';

  const { named }: { named: Named } = $props();
</script>

<span class="row">
  {#if named.topic}
    <TopicArt topic={named.topic} />
  {:else}
    <span class="disc">
      {#if named.packTitle === null}<Calculator />{:else}<Library />{/if}
    </span>
  {/if}
  <span class="name" dir="auto" translate={named.packTitle ? 'no' : undefined}>{say(named.name)}</span>
</span>

<style>
  .row {
    --art-size: var(--subject-art, 2rem);
    gap: 0.5rem;
  }
  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--art-size);
    height: var(--art-size);
    border-radius: 50%;
    background: var(--raised);
    font-size: calc(var(--art-size) / 2);
  }
  .name {
    min-width: 0;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
</style>
