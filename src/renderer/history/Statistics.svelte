<script lang="ts">
  import { formatPrize } from '../../engine/money';
  import type { Show } from '../../engine/record';
  import type { PastGame } from '../../preload/replies';
  import Figure from '../controls/Figure.svelte';
  import Chart from '../controls/Chart.svelte';
  import { app } from '../shell/app.svelte';
  import { formatDate } from '../shell/format';

  const { show, games }: { show: Show; games: PastGame[] } = $props();
  const MOST_GAMES = 30;

  const totals = $derived(app.lobby.totals[show]);
  const charted = $derived(games.filter(({ kind }) => kind === 'random').slice(-MOST_GAMES));
  const points = $derived(charted.map(({ winnings }, x) => ({ x, y: winnings })));
  const xTicks = $derived(
    charted.flatMap(({ finishedAt }, x) =>
      x === 0 || x === charted.length - 1 ? [{ x, text: formatDate(finishedAt) }] : [],
    ),
  );
  const title = $derived(
    charted.length > 1 ? `Winnings in your last ${charted.length} ranked games` : 'Your first ranked game',
  );
</script>

<div class="stack">
  <dl>
    <Figure label="Games" value={totals.games.toLocaleString('en')} />
    <Figure label="Ranked games" value={totals.ranked.toLocaleString('en')} />
    <Figure label="Best" value={formatPrize(show, totals.best)} isMoney />
    <Figure label="Total winnings" value={formatPrize(show, totals.winnings)} isMoney />
  </dl>
  {#if charted.length > 0}
    <h2 class="eyebrow">{title}</h2>
    <Chart
      label={title}
      series={[{ name: 'Winnings', colour: 'var(--gold)', points }]}
      {xTicks}
      asColumns
      formatY={(y) => formatPrize(show, y)}
    />
  {:else}
    <p class="muted">Bests, totals and the chart count games on a random seed. Play one to begin.</p>
  {/if}
</div>

<style>
  .stack {
    padding: 0.8rem 0;
  }
  dl {
    --figure-size: 1.6rem;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.9rem;
    margin-bottom: 0.8rem;
  }
</style>
