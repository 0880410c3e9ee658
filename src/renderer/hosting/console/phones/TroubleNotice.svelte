<!-- What is wrong with the network, and what a host can try. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../../../words/words.svelte';
  import type { Trouble } from '../phone-news';

  const { trouble }: { trouble: Trouble } = $props();
  const TIPS = ['wifi', 'firewall', 'isolated', 'hotspot'] as const;
</script>

<div class="panel stack">
  <h3 class="row"><TriangleAlert />{t(`trouble.${trouble}.title`)}</h3>
  {#if trouble === 'unreached'}
    <ol>
      {#each TIPS as tip (tip)}<li>{t(`trouble.try.${tip}`)}</li>{/each}
    </ol>
  {:else}
    <p>{t(`trouble.${trouble}.about`)}</p>
  {/if}
  {#if trouble !== 'moved'}<p class="muted">{t('trouble.withoutPhones')}</p>{/if}
</div>

<style>
  .panel {
    flex: none;
    gap: 0.4rem;
    padding: 0.8rem 1.2rem;
    border-color: var(--paint-orange);
    border-radius: var(--radius);
  }
  h3 {
    color: var(--paint-orange);
    font-size: 1.4rem;
  }
  ol {
    padding-left: 1.4rem;
    list-style: decimal;
  }
  li + li {
    margin-top: 0.2rem;
  }
</style>
