<!-- A large number inside a ring of lamps. The clock, the score and the get-ready are all dials. -->
<script lang="ts">
  interface Props {
    figure: number;
    caption?: string;
    lamps: number;
    lit: number;
    /** Whether the number jumps when it changes. */
    pops?: boolean;
  }
  const { figure, caption, lamps, lit, pops = false }: Props = $props();
  /** The gap between two lamps, as a share of the whole ring. */
  const GAP = 0.006;
</script>

<div class="dial">
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="49.5" class="face" />
    {#each { length: lamps }, lamp (lamp)}
      <circle
        class={['lamp', { lit: lamp < lit }]}
        cx="50"
        cy="50"
        r="43"
        pathLength="1"
        stroke-dasharray="{1 / lamps - GAP} 1"
        stroke-dashoffset={-lamp / lamps - GAP / 2}
      />
    {/each}
  </svg>
  {#key pops && figure}<strong class={{ pops }}>{figure}</strong>{/key}
  {#if caption}<span class="muted">{caption}</span>{/if}
</div>

<style>
  /* The parent sets the size with `font-size`, and the colour of the lamps with `color`. */
  .dial {
    position: relative;
    display: grid;
    place-content: center;
    width: 3em;
    height: 3em;
    text-align: center;
    isolation: isolate;
  }
  svg {
    position: absolute;
    z-index: -1;
    inset: 0;
    rotate: -90deg;
  }
  .face {
    fill: var(--night);
    stroke: var(--line);
    stroke-width: 0.7;
  }
  .lamp {
    fill: none;
    stroke: var(--veil-strong);
    stroke-width: 7;
  }
  .lit {
    stroke: currentColor;
  }
  strong {
    color: var(--text);
    font-weight: 700;
    line-height: 1;
  }
  .pops {
    animation: pop 0.3s var(--ease);
  }
  span {
    max-width: 7em;
    font-size: max(1rem, 0.22em);
    line-height: 1;
  }
  @media (forced-colors: active) {
    .face {
      fill: Canvas;
    }
    .lamp:not(.lit) {
      stroke: none;
    }
    .lit {
      stroke: Highlight;
    }
  }
</style>
