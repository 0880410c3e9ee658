<!-- One topic's result in one week, as a percentage over a bar. A cell with room also gives the count behind it. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { Square } from '../../contract/class-report';
  import { percentRight } from '../../engine/learning/bands';
  import { percent } from '../../messages/figures';
  import '../styles/mastery.css';
  import { say, t } from '../words/words.svelte';

  const { square, isTall }: { square: Square; isTall: boolean } = $props();
  const { right, asked, byTeams, band } = $derived(square);
  const tally = $derived(t('progress.tally', { right, asked }));
  const inWords = $derived.by(() => {
    if (asked === 0) return t('heat.new');
    return byTeams > 0 ? t('classReport.withTeams', { right, asked, byTeams }) : tally;
  });
</script>

<td class={band} title={inWords}>
  {#if asked > 0}
    <div class="result" aria-hidden="true">
      <p>
        <strong>{say(percent(percentRight(square) / 100))}</strong>
        {#if byTeams === asked}<Users />{/if}
      </p>
      <div class="track"><div class={['bar mastery', band]} style:width="{percentRight(square)}%"></div></div>
      {#if isTall}<p class="muted tally">{tally}</p>{/if}
    </div>
  {/if}
  <span class="unseen">{inWords}</span>
</td>

<style>
  td {
    position: relative;
    padding: 0.25rem 0;
    border-radius: 0.6rem;
    background: var(--veil);
    white-space: normal;

    &.new {
      background: rgb(255 255 255 / 3%);
    }
    &.weak {
      background: rgb(208 57 83 / 29%);
    }
    &.early {
      outline: 0.1rem dotted var(--accent);
      outline-offset: -0.1rem;
      background: none;
    }
  }
  .result {
    display: grid;
    gap: 0.15rem;
    container-type: inline-size;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    align-items: center;
    justify-content: center;
    font-size: 0.9rem;
    text-align: center;
  }
  strong {
    font-size: clamp(0.85rem, 24cqi, 1.5rem);
    white-space: nowrap;
  }
  .early strong {
    color: var(--muted);
    font-weight: 500;
  }
  .track {
    margin: 0 8cqi;
    border-radius: 1rem;
    background: var(--night);
  }
  .track .bar {
    height: 0.6rem;
    border-radius: 1rem;

    &.early {
      outline: none;
      background: var(--muted);
    }
  }
  @container (width < 8.4rem) {
    .tally {
      display: none;
    }
  }
</style>
