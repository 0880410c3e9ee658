<script lang="ts" module>
  export interface Series {
    name: string;
    colour: string;
    /** An SVG dash pattern, so that lines differ by more than colour. */
    dash?: string;
    points: { x: number; y: number }[];
  }
</script>

<script lang="ts">
  interface Props {
    /** A description of the chart for screen readers. */
    label: string;
    series: Series[];
    xTicks: { x: number; text: string }[];
    formatY: (y: number) => string;
    yMax?: number;
    /** Draws columns instead of a line. Use it for values that are independent of each other. */
    asColumns?: boolean;
  }
  const { label, series, xTicks, formatY, yMax, asColumns = false }: Props = $props();

  /** The top of the y axis, in cents, when every value is zero. */
  const EMPTY_TOP = 1000_00;

  /** Rounds up to a number that makes a good top for the y axis: its half is a round number too. */
  function roundUp(value: number): number {
    const power = 10 ** Math.floor(Math.log10(value));
    const digit = Math.ceil(value / power);
    return power * (digit === 7 || digit === 9 ? digit + 1 : digit);
  }

  const points = $derived(series.flatMap((line) => line.points));
  const top = $derived(yMax ?? roundUp(Math.max(0, ...points.map(({ y }) => y)) || EMPTY_TOP));
  const xs = $derived([...points, ...xTicks].map(({ x }) => x));
  const [first, last] = $derived([Math.min(...xs), Math.max(...xs)]);
  const across = (x: number): number => (last === first ? 50 : ((x - first) / (last - first)) * 100);
  const down = (y: number): number => 100 - (y / top) * 100;
</script>

<figure style:--gutter="{formatY(top).length * 0.58 + 1}rem">
  {#if series.length > 1}
    <figcaption class="row">
      {#each series as { name, colour, dash } (name)}
        <span class="row">
          <svg class="key" aria-hidden="true">
            <line x2="100%" y1="50%" y2="50%" stroke={colour} stroke-dasharray={dash} />
          </svg>{name}
        </span>
      {/each}
    </figcaption>
  {/if}
  <div class="plot">
    <svg role="img" aria-label={label}>
      {#each [0, top / 2, top] as y (y)}
        <line class="rule" x2="100%" y1="{down(y)}%" y2="{down(y)}%" />
        <text dx="-0.8em" y="{down(y)}%" dy="0.35em" text-anchor="end">{formatY(y)}</text>
      {/each}
      {#each xTicks as { x, text } (x)}
        <text
          x="{across(x)}%"
          y="100%"
          dy="1.5em"
          text-anchor={text.length < 4 || first === last
            ? 'middle'
            : x === first
              ? 'start'
              : x === last
                ? 'end'
                : 'middle'}
        >
          {text}
        </text>
      {/each}
      {#each series as { name, colour, dash, points } (name)}
        {#if asColumns}
          {#each points as { x, y } (x)}
            <line
              class="column"
              x1="{across(x)}%"
              x2="{across(x)}%"
              y1="100%"
              y2="{down(y)}%"
              stroke={colour}
            />
          {/each}
        {:else}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline
              points={points.map(({ x, y }) => `${across(x)},${down(y)}`).join(' ')}
              stroke={colour}
              stroke-dasharray={dash}
            />
          </svg>
          {#each points as { x, y } (x)}<circle cx="{across(x)}%" cy="{down(y)}%" fill={colour} />{/each}
        {/if}
      {/each}
    </svg>
  </div>
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    font-size: 0.97rem;
  }
  figcaption {
    gap: 1.2rem;
    justify-content: end;

    .row {
      gap: 0.4rem;
    }
  }
  .key {
    width: 1.8rem;
    height: 1rem;
  }
  .plot {
    position: relative;
    flex: 1;
    margin: 0.8rem 0.6rem 1.8rem var(--gutter);

    > svg {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    svg {
      overflow: visible;
    }
  }
  polyline,
  line {
    fill: none;
    stroke-width: 0.17rem;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .column {
    stroke-width: 0.42rem;
    stroke-linecap: round;
  }
  .rule {
    stroke: var(--veil-strong);
    stroke-width: var(--hairline);
  }
  circle {
    r: 0.23rem;
  }
  text {
    fill: var(--muted);

    @media (forced-colors: active) {
      fill: CanvasText;
    }
  }
</style>
