<!--
  The stage that a podium stands on: curtains, an arch of bulbs, a lighting rig and the front row of the audience. It is
  one still drawing. For a winner its bulbs and rays turn gold, and confetti falls behind the words.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confetti from '../art/Confetti.svelte';
  import { BODIES } from '../art/people/bodies';
  import Person from '../art/people/Person.svelte';
  import { STANDING } from '../art/people/poses';
  import FrontRow from './FrontRow.svelte';

  interface Props {
    isCheering: boolean;
    isStill: boolean;
    /** The host stands beside the podium when there is room. */
    hasHost?: boolean;
    /** The audience applauds everyone, with or without a winner. */
    isApplauding?: boolean;
    children: Snippet;
  }
  const { isCheering, isStill, hasHost, isApplauding = isCheering, children }: Props = $props();
  const id = $props.id();
  const RAYS = Array.from({ length: 15 }, (_, index) => index * 12 - 84);
  const BULBS = Array.from({ length: 41 }, (_, index) => index * 5 - 100);
  const FOLDS = [3, 2, 1, 0];
</script>

<div class={['stage', { cheering: isCheering }]}>
  <svg viewBox="0 0 1600 800" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <radialGradient id="{id}-wall" cx="800" cy="520" r="820" gradientUnits="userSpaceOnUse">
      <stop stop-color="color-mix(in srgb, var(--glow) 45%, var(--wall))" />
      <stop offset="0.6" stop-color="var(--wall)" />
      <stop offset="1" stop-color="var(--night)" />
    </radialGradient>
    <radialGradient id="{id}-ray" cx="800" cy="620" r="640" gradientUnits="userSpaceOnUse">
      <stop stop-color="var(--bulb)" stop-opacity={isCheering ? 0.5 : 0.14} />
      <stop offset="1" stop-color="var(--glow)" stop-opacity="0.04" />
    </radialGradient>
    <radialGradient id="{id}-bulb">
      <stop offset="0.22" stop-color="#fff" />
      <stop offset="0.36" stop-color="var(--bulb)" stop-opacity="0.6" />
      <stop offset="1" stop-color="var(--bulb)" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="{id}-floor" cy="0.4" r="0.6">
      <stop stop-color="color-mix(in srgb, var(--glow) 65%, var(--raised))" />
      <stop offset="1" stop-color="var(--panel)" />
    </radialGradient>
    <rect width="1600" height="800" fill="url(#{id}-wall)" />
    {#each RAYS as angle (angle)}
      <path d="M800 620L768 10h64z" transform="rotate({angle} 800 620)" fill="url(#{id}-ray)" />
    {/each}
    <g fill="none">
      <circle cx="800" cy="620" r="640" stroke="var(--panel)" stroke-width="52" />
      <circle cx="800" cy="620" r="614" stroke="var(--glow)" stroke-width="3" />
      <circle cx="800" cy="620" r="666" stroke="var(--glow)" stroke-width="3" opacity="0.6" />
    </g>
    {#each BULBS as angle (angle)}
      <circle cx="800" cy="-20" r="24" transform="rotate({angle} 800 620)" fill="url(#{id}-bulb)" />
    {/each}
    <rect y="660" width="1600" height="140" fill="var(--night)" />
    <ellipse cx="800" cy="700" rx="900" ry="92" fill="var(--panel)" stroke="var(--glow)" stroke-width="3" />
    <ellipse
      cx="800"
      cy="680"
      rx="880"
      ry="84"
      fill="url(#{id}-floor)"
      stroke="var(--bulb)"
      stroke-width="3"
    />
  </svg>
  {#each ['left', 'right'] as side (side)}
    <svg class={['curtain', side]} viewBox="0 0 200 800" preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id="{id}-{side}">
        <stop stop-color="var(--night)" />
        <stop offset="0.7" stop-color="color-mix(in srgb, var(--glow) 55%, var(--wall))" />
        <stop offset="1" stop-color="var(--wall)" />
      </linearGradient>
      {#each FOLDS as fold (fold)}
        {const [top, waist, hem] = [50 + fold * 50, 12 + fold * 11, 22 + fold * 20]}
        <path
          d="M0 0H{top}Q{top - 8} 330 {waist} 490Q{hem} 600 {hem} 800H0z"
          fill="url(#{id}-{side})"
          stroke="var(--night)"
          stroke-opacity="0.5"
          stroke-width="2"
        />
      {/each}
      <path d="M0 484q26 10 48-2v14q-22 12-48 2z" fill="var(--bulb)" />
    </svg>
  {/each}
  {#if isCheering && !isStill}<div class="confetti"><Confetti /></div>{/if}
  {#if hasHost}
    <svg class="host" viewBox="-90 -170 220 320" aria-hidden="true">
      <ellipse cy="140" rx="52" ry="8" opacity="0.4" />
      <Person body={BODIES.host} pose={isCheering ? STANDING.cheering : STANDING.presenting} />
    </svg>
  {/if}
  <FrontRow isCheering={isApplauding} />
  <div class="cast">{@render children()}</div>
</div>

<style>
  .stage {
    --bulb: var(--accent);
    position: relative;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--night);
    container-type: size;
    isolation: isolate;
  }
  .cheering {
    --bulb: var(--gold);
  }
  svg,
  .confetti {
    position: absolute;
    width: 100%;
    height: 100%;

    @media (forced-colors: active) {
      display: none;
    }
  }
  .curtain {
    width: 13%;
  }
  .host {
    bottom: 13%;
    left: 11%;
    width: auto;
    height: 56%;
    overflow: visible;

    @container (aspect-ratio < 1.7) {
      display: none;
    }
  }
  .right {
    right: 0;
    scale: -1 1;
  }
  .confetti {
    contain: strict;
  }
  .cast {
    position: absolute;
    inset: 3% 4% 11%;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
