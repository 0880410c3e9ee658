<!--
  The drawing of a television studio behind every screen. Its lights follow the tension. They change at once, because a
  fade would repaint the whole window many times. The rest of this folder is other decoration that both windows use.
-->
<script lang="ts">
  import type { Tension } from '../board/presentation';
  import { scenery } from './scenery.svelte';

  const { tension }: { tension: Tension | null } = $props();
  const id = $props.id();

  /** For each lamp: its x position at the top, and the x position where its beam meets the floor at no tension. */
  const BEAMS = [
    [90, 560],
    [370, 250],
    [640, 720],
    [960, 880],
    [1230, 1350],
    [1510, 1040],
  ] as const;
  const RINGS = [330, 520, 740, 1000];
  const COLUMNS = Array.from({ length: 17 }, (_, index) => index * 100);
  const CENTRE = 800;

  /** The tension, from 0 to 1. As it rises, the beams move to the centre, narrow and brighten, and the edges darken. */
  const focus = $derived((tension ?? 0) / 3);
</script>

{#if scenery.isShown}
  <svg viewBox="0 0 1600 900" preserveAspectRatio="none" aria-hidden="true" data-tension={tension}>
    <defs>
      <radialGradient id="{id}-wall" cy="0.42" r="0.75">
        <stop stop-color="var(--wall)" />
        <stop offset="1" stop-color="var(--night)" />
      </radialGradient>
      <linearGradient id="{id}-beam" x2="0" y2="1">
        <stop stop-color="var(--accent)" stop-opacity={0.1 + focus * 0.14} />
        <stop offset="1" stop-color="var(--glow)" stop-opacity={focus * 0.04} />
      </linearGradient>
      <linearGradient id="{id}-column" x2="0" y2="1">
        <stop stop-color="var(--glow)" stop-opacity="0" />
        <stop offset="1" stop-color="var(--glow)" stop-opacity="0.3" />
      </linearGradient>
      <radialGradient id="{id}-floor" cy="0.1" r="0.6">
        <stop stop-color="var(--glow)" stop-opacity="0.42" />
        <stop offset="1" stop-color="var(--glow)" stop-opacity="0.02" />
      </radialGradient>
      <radialGradient id="{id}-vignette" r="0.75">
        <stop offset={0.55 - focus * 0.2} stop-opacity="0" />
        <stop offset="1" stop-opacity="0.65" />
      </radialGradient>
    </defs>
    <rect width="1600" height="900" fill="url(#{id}-wall)" />
    {#each COLUMNS as x (x)}
      <rect x={x - 2} y="330" width="4" height={300 + ((x - 800) / 800) ** 2 * 55} fill="url(#{id}-column)" />
    {/each}
    <path d="M0 685Q800 575 1600 685V900H0z" fill="var(--night)" opacity="0.7" />
    <path d="M0 685Q800 575 1600 685V900H0z" fill="url(#{id}-floor)" />
    <g fill="none" stroke="var(--glow)" stroke-width="2">
      <path d="M0 685Q800 575 1600 685" opacity="0.4" />
      {#each RINGS as radius (radius)}
        <ellipse cx="800" cy={720 + radius * 0.085} rx={radius} ry={radius * 0.15} opacity="0.14" />
      {/each}
    </g>
    {#each BEAMS as [lamp, resting] (lamp)}
      {const floor = $derived(resting + (CENTRE - resting) * focus)}
      <!-- Each beam is drawn at three widths. That gives it a soft edge without a blur filter, which is slow. -->
      {#each [170, 125, 75] as width (width)}
        {const spread = $derived(width * (1 - focus * 0.3))}
        <path
          d="M{lamp - spread / 12} 0h{spread / 6}L{floor + spread} {760 + focus * 60}H{floor - spread}z"
          fill="url(#{id}-beam)"
          opacity="0.55"
        />
      {/each}
    {/each}
    <rect width="1600" height="900" fill="url(#{id}-vignette)" />
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    z-index: -2;
    width: 100%;
    height: 100%;
    animation: lights-up 0.4s;

    @media (forced-colors: active) {
      display: none;
    }
  }
</style>
