<!-- A seat's own prize and place. -->
<script lang="ts">
  import type { SeatedView } from '../../contract/phones';
  import { t } from '../words/words.svelte';

  const { view }: { view: SeatedView } = $props();
  /** While nobody has won anything, everyone is first. */
  const place = $derived(view.prize || view.place?.number !== 1 ? view.place : null);
</script>

{#if view.prize || place}
  <dl>
    {#if view.prize}
      <div>
        <dt>{t('own.prize')}</dt>
        <dd class="money"><bdi>{view.prize}</bdi></dd>
      </div>
    {/if}
    {#if place}
      <div>
        <dt>{t('own.place')}</dt>
        <dd>{place.name}</dd>
      </div>
    {/if}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1.6rem;
    justify-content: center;
    animation: pop 0.5s 0.3s var(--ease) backwards;
  }
  dt {
    color: var(--muted);
    font-size: 0.9rem;
  }
  dd {
    font-size: 1.7rem;
    font-weight: 800;
    line-height: 1.15;
  }
</style>
