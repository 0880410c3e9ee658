<script lang="ts">
  import { prizeName } from '../../../../messages/figures';
  import { say, t } from '../../../words/words.svelte';
  import Shrunk from './Shrunk.svelte';
  import type { Table } from './table';

  const { table, at }: { table: Table; at: number | null } = $props();
  const { unit, rounds, offers } = $derived(table);
</script>

<ol aria-label={t('offer.soFar')}>
  {#each { length: rounds }, index (index)}
    {const offer = $derived(offers[index])}
    <li aria-current={index + 1 === at ? 'step' : undefined}>
      <span class="muted">{t('deal.place', { place: index + 1 })}</span>
      {#if offer === undefined}<span class="muted" aria-hidden="true">·</span>{:else}<bdi
          class="money"
          translate="no"
        >
          {const name = $derived(say(prizeName(unit, offer)))}
          {#if 'id' in unit && !offer.words}<Shrunk text={name}>{name}</Shrunk>{:else}{name}{/if}
        </bdi>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.2rem;
  }
  li {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.3rem 0;
    border-bottom: 0.18rem solid var(--veil-strong);
    border-radius: 0.5rem 0.5rem 0 0;
    background: rgb(0 0 0 / 35%);
    font-size: 0.97rem;
    line-height: 1.2;
    text-align: center;
  }
  bdi {
    padding-inline: 0.25rem;
  }
  [aria-current] {
    border-color: var(--gold);
    background: var(--veil);

    .muted {
      color: var(--gold);
      font-weight: 650;
    }
  }
</style>
