<script lang="ts">
  import type { Progress } from '../../engine/arithmetic/progress';
  import type { Operation } from '../../engine/millionaire/options';
  import LineChart, { type Series } from '../controls/LineChart.svelte';
  import { formatDay, formatPercent } from '../shell/format';
  import { OPERATION_NAMES } from '../shell/setups';

  const { accuracy }: { accuracy: Progress['accuracy'] } = $props();
  const MOST_DAYS = 30;
  const LINES: Record<Operation, Pick<Series, 'colour' | 'dash'>> = {
    add: { colour: 'var(--right)' },
    subtract: { colour: 'var(--sky)', dash: '9 5' },
    multiply: { colour: 'var(--text)', dash: '3 4' },
    divide: { colour: 'var(--wrong)', dash: '12 4 3 4' },
  };

  const dates = $derived(
    [...new Set(accuracy.flatMap(({ days }) => days.map(({ date }) => date)))].sort().slice(-MOST_DAYS),
  );
  const series = $derived(
    accuracy.map(({ operation, days }) => ({
      name: OPERATION_NAMES[operation],
      ...LINES[operation],
      points: days
        .filter(({ date }) => dates.includes(date))
        .map(({ date, right, asked }) => ({ x: dates.indexOf(date), y: right / asked })),
    })),
  );
  const latest = $derived(
    series.flatMap(({ name, points }) => points.slice(-1).map(({ y }) => `${name} ${formatPercent(y)}`)),
  );
</script>

<LineChart
  label="Accuracy by day. Latest: {latest.join(', ')}"
  {series}
  xTicks={dates.flatMap((date, x) =>
    x === 0 || x === dates.length - 1 ? [{ x, text: formatDay(date) }] : [],
  )}
  formatY={formatPercent}
  yMax={1}
/>
