<script lang="ts">
  import type { PastGame } from '../../../contract/replies';
  import type { Bill } from '../../../engine/records/double-bill';
  import type { Show } from '../../../engine/show-ids';
  import { count, dateAt, money, roughMoney } from '../../../messages/figures';
  import Chart from '../../controls/Chart.svelte';
  import Figure from '../../controls/Figure.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';

  const { list, games, charted }: { list: Show | Bill; games: number; charted: PastGame[] } = $props();

  const show = $derived(list === 'bill' ? 'millionaire' : list);
  const totals = $derived(app.lobby.totals[list]);
  const points = $derived(charted.map(({ winnings }, x) => ({ x, y: winnings ?? 0 })));
  const xTicks = $derived(
    charted.flatMap(({ finishedAt }, x) =>
      x === 0 || x === charted.length - 1 ? [{ x, text: say(dateAt(finishedAt)) }] : [],
    ),
  );
  const title = $derived(t('history.chart', { count: charted.length }));
</script>

<div class="stack">
  <dl class="well">
    <Figure label={t('history.games')} value={count(games)} />
    {#if totals.best > 0}
      <Figure label={t('label.best')} value={money(show, totals.best)} isMoney />
      <Figure
        label={t('history.average')}
        value={roughMoney(show, totals.winnings / totals.ranked)}
        isMoney
      />
      <Figure label={t('history.total')} value={money(show, totals.winnings)} isMoney />
    {/if}
  </dl>
  {#if totals.best > 0}
    <h2 class="eyebrow">{title}</h2>
    <Chart
      label={title}
      series={[{ name: t('label.winnings'), colour: 'var(--gold)', points }]}
      {xTicks}
      asColumns
      formatY={(y) => say(money(show, y))}
    />
  {:else}
    <p class="muted">{t('history.noChart')}</p>
  {/if}
</div>

<style>
  .stack {
    gap: 0.7rem;
    min-height: 0;
  }
  dl {
    --figure-size: 1.6rem;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.9rem;
  }
</style>
