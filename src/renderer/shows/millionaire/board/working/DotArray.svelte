<script lang="ts">
  import type { DotArray } from '../../../../../engine/questions/workings/working';
  import Counter from './Counter.svelte';

  const { diagram }: { diagram: DotArray } = $props();
  const { columns, bands, taken } = $derived(diagram);
  const [GAP, LABEL] = [14, 62];
  const rows = $derived(bands.reduce((sum, band) => sum + band));
  const cell = $derived(Math.min(46, (400 - LABEL) / columns, (260 - GAP) / rows));
  const left = $derived((400 - LABEL - columns * cell) / 2);
  const top = $derived((260 - rows * cell - (bands.length - 1) * GAP) / 2);
</script>

{#each bands as band, index (index)}
  {const above = $derived(bands.slice(0, index).reduce((sum, earlier) => sum + earlier, 0))}
  {const y = $derived(top + above * cell + index * GAP)}
  {const right = $derived(left + columns * cell)}
  {#each { length: band }, row (row)}
    {#each { length: columns }, column (column)}
      <Counter
        x={left + (column + 0.5) * cell}
        y={y + (row + 0.5) * cell}
        radius={cell * 0.38}
        isSecond={index > 0}
        isTaken={above + row >= rows - taken}
      />
    {/each}
  {/each}
  <path d="M{right + 4} {y + 2}h6v{band * cell - 4}h-6" fill="none" stroke="var(--muted)" stroke-width="2" />
  <text x={right + 16} y={y + (band * cell) / 2 + 9} font-size="26" text-anchor="start">
    {band * columns}
  </text>
{/each}
