<!--
  The studio: the host and the player in their seats, before the audience. It fills its positioned parent. The set is a
  layer of its own that is seldom painted, so that a change of pose repaints only the two people.
-->
<script lang="ts">
  import { BODIES, type Body } from '../../../../art/people/bodies';
  import { FLOOR, HALF_WIDTH, TIERS } from '../../../../art/people/crowd';
  import Person from '../../../../art/people/Person.svelte';
  import type { Pose } from '../../../../art/people/poses';
  import type { Tension } from '../../../../board/presentation';
  import Halo from './Halo.svelte';
  import { POSES, type Mood } from './mood';
  import Scenery from './Scenery.svelte';

  const { mood, tension }: { mood: Mood; tension: Tension } = $props();
  const BOX = {
    viewBox: `${-HALF_WIDTH} 0 ${2 * HALF_WIDTH} ${FLOOR}`,
    preserveAspectRatio: 'xMidYMax slice',
  };
</script>

{#snippet seat(body: Body, pose: Pose)}
  <g class="furniture">
    <path d="M-36-62q7-4 9 4l5 58q1 11 12 11h42q6 5 0 11h-48q-15-1-16-18z" />
    <path d="M-4 20h8v77q2 7 30 9v4h-68v-4q28-2 30-9zM0 89h84v4H0z" />
    <path d="M106-38l6-2 11 33-6 2zM115-20h14V110h-6V-15z" />
  </g>
  <path d="M104.5-37l11 32" class="screen" />
  <Person {body} {pose} />
{/snippet}

<div class="studio" data-lights={tension} aria-hidden="true">
  <div class="set"><svg {...BOX}><Scenery isCheering={mood === 'triumph'} /></svg></div>
  {#if mood === 'voting'}
    <svg {...BOX} class="keypads">
      {#each TIERS as { keypads }, index (index)}<path d={keypads} />{/each}
    </svg>
  {:else if mood === 'right' || mood === 'triumph'}
    <svg viewBox="-230 0 460 {FLOOR}" class="gold"><Halo /></svg>
  {/if}
  <svg viewBox="-230 0 460 {FLOOR}" class="pair">
    <g transform="translate(-122 218) scale(0.97)">{@render seat(BODIES.hostSideOn, POSES[mood].host)}</g>
    <g transform="translate(118 220) scale(-0.92 0.92)">
      {@render seat(BODIES.playerSideOn, POSES[mood].player)}
    </g>
  </svg>
</div>

<style>
  .studio {
    --rim: #fff;
    pointer-events: none;

    @media (forced-colors: active) {
      display: none;
    }
  }
  .studio,
  .set,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .set,
  .pair {
    will-change: transform;
  }
  .set svg,
  .keypads {
    mask:
      linear-gradient(90deg, transparent, #000 9% 91%, transparent) intersect,
      linear-gradient(#000 93%, transparent);
  }
  .pair,
  .gold {
    position: absolute;
    inset: 0;
    width: auto;
    height: 100%;
    margin: auto;
    aspect-ratio: 460 / 320;
  }
  .gold {
    --glow: var(--gold-deep);
    --accent: var(--gold-light);
    --wall: var(--ink);
    clip-path: inset(0 0 15%);
    animation: lights-up 0.3s;
  }
  .furniture {
    fill: var(--silhouette);
  }
  .screen {
    stroke: #fff;
    stroke-width: 2;
  }
  .keypads {
    fill: var(--sky);
  }
</style>
