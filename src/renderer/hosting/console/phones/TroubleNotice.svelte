<!-- What is wrong with the network, and what a host can try. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../../../words/words.svelte';
  import { HOST_KEYS } from '../host-keys';
  import type { Trouble } from '../phone-news';

  /** `needsGuests` says that the show cannot start until someone is added. */
  const { trouble, needsGuests = false }: { trouble: Trouble; needsGuests?: boolean } = $props();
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
  {#if trouble !== 'moved'}<p class="muted">
      {t('trouble.withoutPhones')}
      {#if needsGuests}{t('trouble.addGuests', { key: HOST_KEYS.phones })}{/if}
    </p>{/if}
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
