<script lang="ts">
  import type { SeatedView } from '../contract/phones';
  import Badge from './parts/Badge.svelte';
  import { t } from './words/words.svelte';

  const { title, seated }: { title: string; seated: SeatedView | null } = $props();
  const isPlaying = $derived(seated !== null && (seated.stage === 'playing' || seated.stage === 'watching'));
</script>

<header>
  {#if seated && isPlaying}
    <Badge seat={seated.seat} />
    <bdi class="name" translate="no">{seated.seat.name}</bdi>
    {#if seated.prize}
      {#key seated.prize}
        <p class="money"><span class="unseen">{t('own.prize')}</span> <bdi>{seated.prize}</bdi></p>
      {/key}
    {/if}
  {:else}
    <bdi class="title">{title}</bdi>
  {/if}
</header>

<style>
  header {
    --badge: 1.7rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    max-width: 60rem;
    min-height: 2.6rem;
    margin: 0 auto;
    padding: 0.3rem max(0.8rem, env(safe-area-inset-right)) 0.3rem max(0.8rem, env(safe-area-inset-left));
    font-weight: 700;
  }
  .name,
  .money {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    flex: 1;
    text-align: left;
  }
  .money {
    position: relative;
    max-width: 55%;
    animation: pop 0.5s var(--ease);
  }
  .title {
    flex: 1;
    color: var(--accent);
    letter-spacing: 0.04em;
    text-align: center;
  }
</style>
