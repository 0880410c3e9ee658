<!--
  A person in silhouette, for use inside an svg, with their hips at its origin. The rim light is the same shape again,
  a little to one side and behind. A new pose turns the joints, so the person moves into it.
-->
<script lang="ts">
  import { LIMBS, type Body } from './bodies';
  import type { Pose } from './poses';

  const { body, pose }: { body: Body; pose: Pose } = $props();
  const SIDES = [0, 1] as const;
  const LENGTHS = { upperArm: 46, forearm: 41, thigh: 68, shin: 64 };
  const NECK = 96;

  const joint = (below: number, degrees: number): string => `translate(0, ${below}px) rotate(${-degrees}deg)`;
  const placed = ([x, y]: readonly [number, number], side: 0 | 1): string =>
    `translate(${x} ${y}) scale(${side === 0 && !body.isSideOn ? -1 : 1} 1)`;
</script>

{#snippet arm(side: 0 | 1)}
  {const [upper, lower, end] = $derived(pose.arms[side])}
  <g transform={placed(body.shoulders[side], side)}>
    <g style:transform={joint(0, upper)}>
      <path d={LIMBS.upperArm} />
      <g style:transform={joint(LENGTHS.upperArm, lower - upper)}>
        <path d={LIMBS.forearm} />
        <path
          style:transform={joint(LENGTHS.forearm, end - lower)}
          d={LIMBS[pose.hasFists ? 'fist' : 'hand']}
        />
        {#if body.hasCuffs}<path d={LIMBS.cuff} class="light" />{/if}
      </g>
    </g>
  </g>
{/snippet}

{#snippet leg(side: 0 | 1)}
  {const [upper, lower, end] = $derived(pose.legs[side])}
  <g transform={placed(body.hips[side], side)}>
    <g style:transform={joint(0, upper)}>
      <path d={LIMBS.thigh} />
      <g style:transform={joint(LENGTHS.thigh, lower - upper)}>
        <path d={LIMBS.shin} />
        <g style:transform={joint(LENGTHS.shin, end - lower)}>
          <path d={LIMBS.shoe} transform={body.isSideOn ? undefined : 'scale(0.72 1)'} />
        </g>
      </g>
    </g>
  </g>
{/snippet}

{#snippet whole()}
  {#each SIDES as side (side)}{@render leg(side)}{/each}
  <g style:transform={joint(0, -pose.lean)}>
    <g style:transform={joint(-NECK, -pose.tilt)}>
      {#each body.head as d (d)}<path {d} />{/each}
    </g>
    <path d={body.torso} />
    {#if body.light}<path d={body.light} class="light" />{/if}
    {#if body.coloured}<path d={body.coloured} class="coloured" />{/if}
    {#each SIDES as side (side)}{@render arm(side)}{/each}
  </g>
{/snippet}

<g class="rim" transform="translate(-1.6 -1.1)">{@render whole()}</g>
<g class="shadow">{@render whole()}</g>

<style>
  /* Each frame of a move repaints the person, so the move is brief. */
  g,
  path {
    transition: transform 0.15s ease-out;
  }
  .rim {
    fill: var(--rim, var(--accent));
  }
  .shadow {
    fill: var(--silhouette);
  }
  .light {
    fill: var(--muted);
  }
  .coloured {
    fill: var(--glow);
  }
</style>
