<!-- A cup or a medal, `--award` tall, with an emblem set into it. With no award, the emblem stands alone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Award } from './places';

  const { award, children }: { award: Award | null; children: Snippet } = $props();
  const id = $props.id();
  const metal = `url(#${id})`;
  /** The leaves of one side of a wreath, as angles from the bottom. */
  const LEAVES = [24, 43, 62, 81, 100, 119, 138];
  const SPARK = 'M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6';
</script>

<div class={award ?? 'plain'}>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <linearGradient {id}>
      <stop stop-color="var(--deep)" />
      <stop offset="0.26" stop-color="var(--bright)" />
      <stop offset="0.5" stop-color="var(--body)" />
      <stop offset="0.85" stop-color="var(--deep)" />
      <stop offset="1" stop-color="var(--body)" />
    </linearGradient>
    <ellipse cx="50" cy="98" rx="27" ry="2.6" opacity="0.35" />
    {#if award === 'cup'}
      {#each ['', 'matrix(-1 0 0 1 100 0)'] as transform (transform)}
        <g {transform} fill="none" stroke-linecap="round">
          <path d="M24 17C4 6-1 38 22 48q9 4 9 10" stroke="var(--deep)" stroke-width="5" />
          <path d="M24 16.4C4 5.4-1 37.4 22 47.4q9 4 9 10" stroke="var(--body)" stroke-width="2.8" />
        </g>
      {/each}
      <path d="M44 60h12q-3 6-2 11 1 8 11 11H35q10-3 11-11 1-5-2-11" fill={metal} />
      <rect x="41" y="66" width="18" height="4.5" rx="2.2" fill={metal} />
      <path d="M21 8h58q1 24-5 37-7 15-24 19-17-4-24-19-6-13-5-37" fill={metal} />
      <path d="M26 15q0 21 6 32-3-14-2-32z" fill="#fff" opacity="0.6" />
      <path d="M21 11h58v3H21z" fill="var(--deep)" opacity="0.55" />
      <rect x="17.5" y="5" width="65" height="6.5" rx="3.2" fill={metal} />
      <circle cx="50" cy="35" r="18.5" fill="var(--deep)" />
      <circle cx="50" cy="35" r="17.3" fill="var(--bright)" />
      <path d="M31 84h38l3 14H28z" fill="#221a2c" />
      <rect x="30" y="81" width="40" height="4" rx="1.5" fill={metal} />
      <rect x="40" y="88" width="20" height="5" rx="1" fill={metal} />
      <rect x="25" y="95.5" width="50" height="3.5" rx="1.5" fill={metal} />
      <g fill="#fff">
        <path d={SPARK} transform="translate(76 7) scale(1.2)" />
        <path d={SPARK} transform="translate(14 62) scale(0.7)" />
        <path d={SPARK} transform="translate(84 66) scale(0.5)" />
      </g>
    {:else if award}
      <path d="M43 76h14q0 13 11 17H32q11-4 11-17" fill={metal} />
      <rect x="27" y="92" width="46" height="7" rx="2.5" fill={metal} />
      {#each ['', 'matrix(-1 0 0 1 100 0)'] as transform (transform)}
        <g {transform} fill="var(--body)" stroke="var(--deep)" stroke-width="0.7">
          {#each LEAVES as angle (angle)}
            <path d="M54 79q-4 13-18 12 5-12 18-12" transform="rotate({angle} 50 46)" />
          {/each}
        </g>
      {/each}
      <circle cx="50" cy="46" r="35" fill={metal} />
      <circle cx="50" cy="46" r="30.5" fill="var(--deep)" />
    {:else}
      <circle cx="50" cy="52" r="46" fill="var(--text)" />
    {/if}
  </svg>
  <span>{@render children()}</span>
</div>

<style>
  div {
    --badge: calc(var(--award) * var(--share));
    --badge-size: var(--badge);
    position: relative;
    width: var(--award);
    height: var(--award);
    forced-color-adjust: none;
  }
  svg {
    display: block;
    overflow: visible;
  }
  span {
    position: absolute;
    top: calc(var(--centre) - var(--badge) / 2);
    left: calc(50% - var(--badge) / 2);
    display: flex;
  }
  .cup {
    --bright: #fff6d6;
    --body: var(--gold);
    --deep: #b9770e;
    --share: 0.32;
    --centre: 35%;
  }
  .silver,
  .bronze {
    --share: 0.58;
    --centre: 46%;
  }
  .silver {
    --bright: #fff;
    --body: #d3daea;
    --deep: #7c86a3;
  }
  .bronze {
    --bright: #ffdcc0;
    --body: #dd9260;
    --deep: #8d4c26;
  }
  .plain {
    --share: 0.85;
    --centre: 52%;
  }
</style>
