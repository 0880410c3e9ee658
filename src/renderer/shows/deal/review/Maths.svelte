<!-- The figures behind the grades: a chart, a table of the rounds, and the sum that gives the winnings. -->
<script lang="ts">
  import type { DealReview } from '../../../../engine/deal/advisor/review';
  import Chart from '../../../controls/Chart.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { roughCash } from '../board/words';
  import GradeMark from './GradeMark.svelte';
  import WinningsSum from './WinningsSum.svelte';

  const { review }: { review: DealReview } = $props();
  const { rounds } = $derived(review);
  const LINES = [
    { id: 'offer.title', field: 'offer', colour: 'var(--set-light)', dash: undefined },
    { id: 'odds.expected', field: 'mean', colour: 'var(--muted)', dash: '3 5' },
    { id: 'decisions.threshold', field: 'threshold', colour: 'var(--sky)', dash: '10 5' },
  ] as const;
</script>

<div class="maths">
  <div class="panel chart">
    <Chart
      label={t('decisions.chart')}
      series={LINES.map(({ id, field, ...line }) => ({
        ...line,
        name: t(id),
        points: rounds.map((round) => ({ x: round.round, y: round[field] })),
      }))}
      xTicks={rounds.map(({ round }) => ({ x: round, text: String(round) }))}
      formatY={(y) => say(roughCash(y))}
    />
  </div>
  <section class="panel rounds" aria-label={t('decisions.title')}>
    <table style:height="min(100%, {(rounds.length + 1) * 3.6}rem)">
      <thead>
        <tr>
          <th>{t('decisions.round')}</th>
          <th class="numeric">{t('offer.title')}</th>
          <th class="numeric">{t('decisions.threshold')}</th>
          <th>{t('decisions.youSaid')}</th>
          <th>{t('decisions.grade')}</th>
          <th class="numeric">{t('decisions.cost')}</th>
        </tr>
      </thead>
      <tbody>
        {#each rounds as round (round.round)}
          <tr>
            <td class="muted">{round.round}</td>
            <td class="numeric"><strong>{say(roughCash(round.offer))}</strong></td>
            <td class="numeric">{say(roughCash(round.threshold))}</td>
            <td>{t(round.choice === 'deal' ? 'move.deal' : 'move.no-deal')}</td>
            <td><GradeMark {round} /></td>
            <td class="numeric">{round.cost > 0 ? say(roughCash(round.cost)) : t('number.none')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  <WinningsSum {review} />
</div>

<style>
  .maths {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    gap: 0.8rem;
  }
  .chart {
    display: flex;
    padding: 1rem 1rem 0.8rem;

    > :global(figure) {
      gap: 0.6rem;
    }
  }
  .rounds {
    padding: 0.4rem 0.6rem;
  }
  table {
    width: auto;
    min-width: 38rem;
    font-size: 1.05rem;
    table-layout: auto;
  }
  th,
  td {
    padding: 0 0.45rem;
  }
</style>
