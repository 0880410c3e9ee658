<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { t } from '../words/words.svelte';

  const { stars }: { stars: readonly boolean[] } = $props();
  const count = $derived(stars.filter(Boolean).length);
</script>

<span class="stars" role="img" aria-label={t('learn.stars', { count, most: stars.length })}>
  {#each stars, index (index)}
    <Star class={index < count ? 'earned' : 'to-earn'} fill={index < count ? 'currentColor' : 'none'} />
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    flex: none;
    font-size: var(--star-size, 0.85rem);
  }
  .stars :global(.earned) {
    color: var(--star, var(--right));
  }
  .stars :global(.to-earn) {
    opacity: 0.4;
  }
</style>
