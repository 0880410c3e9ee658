<!-- The heads and shoulders of an audience, along the bottom of a stage. -->
<script lang="ts">
  const { isCheering }: { isCheering: boolean } = $props();
  /** The multipliers scatter the people's sizes and places, in the same way each time. */
  const PEOPLE = Array.from({ length: 27 }, (_, index) => ({
    x: index * 61 + ((index * 37) % 17),
    y: 62 + ((index * 53) % 19),
    size: 0.85 + ((index * 7) % 5) * 0.07,
    hasBun: index % 5 === 1,
    waves: index % 3 !== 1,
  }));
</script>

<svg viewBox="0 0 1600 120" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  {#each PEOPLE as { x, y, size, hasBun, waves } (x)}
    <g transform="translate({x} {y}) scale({size})">
      {#if isCheering && waves}<path class="arms" d="M-23 42l-12-30 4-32M23 42l12-30-2-30" />{/if}
      {#if hasBun}<circle cy="-20" r="8" />{/if}
      <path d="M-34 80V48q0-18 26-22v-9a17 20 0 1 1 16 0v9q26 4 26 22v32z" />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: var(--row-height, min(15cqh, 8cqw));
    overflow: visible;
    fill: color-mix(in srgb, var(--night) 60%, #000);
    stroke: color-mix(in srgb, var(--glow) 60%, var(--night));
    stroke-width: 1.5;

    @media (forced-colors: active) {
      display: none;
    }
  }
  .arms {
    fill: none;
    stroke: color-mix(in srgb, var(--night) 60%, #000);
    stroke-width: 11;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
