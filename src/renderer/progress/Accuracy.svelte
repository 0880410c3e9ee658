<script lang="ts">
  import type { Progress } from '../../engine/arithmetic/progress';
  import Chart from '../controls/Chart.svelte';
  import { formatDay, formatPercent } from '../shell/format';
  import { OPERATION_NAMES } from '../shell/setups';

  const { accuracy }: { accuracy: Progress['accuracy'] } = $props();
  const MOST_DAYS = 20;
</script>

<div class="charts">
  {#each accuracy as { operation, days: allDays } (operation)}
    {const days = $derived(allDays.slice(-MOST_DAYS))}
    {const points = $derived(days.map(({ right, asked }, x) => ({ x, y: right / asked })))}
    {const name = $derived(OPERATION_NAMES[operation])}
    <div>
      <h3 class="row spread">
        {name}<span class="muted">
          {points.length > 0 ? `Latest ${formatPercent(points.at(-1)?.y ?? 0)}` : 'Not met yet'}
        </span>
      </h3>
      <Chart
        label="{name}, by day: {points.map(({ y }) => formatPercent(y)).join(', ')}"
        series={[{ name, colour: 'var(--sky)', points }]}
        xTicks={days.flatMap(({ date }, x) =>
          x === 0 || x === days.length - 1 ? [{ x, text: formatDay(date, 'short') }] : [],
        )}
        formatY={formatPercent}
        yMax={1}
      />
    </div>
  {/each}
</div>

<style>
  .charts {
    display: grid;
    flex: 1;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 0.5rem 1.6rem;

    div {
      display: flex;
      flex-direction: column;
    }
  }
  h3 {
    font-size: 1.1rem;
  }
  span {
    font-size: 1rem;
    font-weight: 400;
  }
</style>
