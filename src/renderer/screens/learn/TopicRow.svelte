<!-- An arch of topics' pictures, for a page that has nothing of its own to show yet. -->
<script lang="ts">
  import TopicArt from '../../art/topics/TopicArt.svelte';

  const SHOWN = ['within-10', 'adding-fractions', 'counting', 'angles', 'large-numbers'];
</script>

<div class="row">
  {#each SHOWN as id, index (id)}
    <span style:--from-middle={Math.abs(index - (SHOWN.length - 1) / 2)}><TopicArt topic={{ id }} /></span>
  {/each}
</div>

<style>
  div {
    gap: 1.2rem;
    align-items: start;
    margin-bottom: 0.8rem;
  }
  span {
    --art-size: calc(9rem - var(--from-middle) * 2rem);
    margin-top: calc(var(--from-middle) * 2.4rem);
  }
</style>
