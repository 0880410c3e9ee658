<script lang="ts">
  import { prizeName } from '../../../../messages/figures';
  import { say, t } from '../../../words/words.svelte';
  import type { Table } from './table';

  const { table, at }: { table: Table; at: number | null } = $props();
  const { unit, rounds, offers } = $derived(table);
  /** The characters that a round has room for. A show's money is shrunk to fit if its sign is long. */
  const room = $derived(72 / rounds);
  const sizeFor = (name: string): number => ('id' in unit ? Math.min(1, room / name.length) : 1);
</script>

<ol aria-label={t('offer.soFar')}>
  {#each { length: rounds }, index (index)}
    {const offer = $derived(offers[index])}
    <li aria-current={index + 1 === at ? 'step' : undefined}>
      <span class="muted">{t('deal.place', { place: index + 1 })}</span>
      {#if offer === undefined}<span class="muted" aria-hidden="true">·</span>{:else}<bdi
          class="money"
          translate="no"
          style:font-size="{sizeFor(say(prizeName(unit, offer)))}em"
        >
          {say(prizeName(unit, offer))}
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
  [aria-current] {
    border-color: var(--gold);
    background: var(--veil);

    .muted {
      color: var(--gold);
      font-weight: 650;
    }
  }
</style>
