<!-- A contestant at a desk, before a lit panel in their colour. It scales with its width, and is 1.45 times as high. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { colourOf } from '../hosting/teams/colour';

  interface Props {
    position: number;
    /** Puts the spotlight on this desk. */
    isLit: boolean;
    isVacant?: boolean;
    /** The name plate, and the small line below it. */
    children: Snippet;
    foot: Snippet;
  }
  const { position, isLit, isVacant = false, children, foot }: Props = $props();
  const id = $props.id();
  const ARCH = 'M14 92V46a36 36 0 0 1 72 0v46';
  const FIGURE =
    'M21 92c0-14 4-20 14-23 5-1.5 8-3 8.5-8-4-3-6.5-8-7-13.5C36 38 41 31 50 31s14 7 13.5 16.5C63 53 60.5 58 56.5 61c.5 5 3.5 6.5 8.5 8 10 3 14 9 14 23z';
</script>

<div class={['desk', { lit: isLit }]} style:--colour={colourOf(position)}>
  <svg viewBox="0 0 100 145" aria-hidden="true">
    <radialGradient id="{id}-panel" cy="0.5" r="0.7">
      <stop stop-color="var(--colour)" />
      <stop offset="1" stop-color="color-mix(in srgb, var(--colour) 25%, var(--night))" />
    </radialGradient>
    <linearGradient id="{id}-front" x2="0" y2="1">
      <stop stop-color="color-mix(in srgb, var(--colour) 22%, var(--panel))" />
      <stop offset="1" stop-color="var(--night)" />
    </linearGradient>
    <ellipse cx="50" cy="138" rx="50" ry="7" fill="var(--colour)" opacity={isLit ? 0.5 : 0.14} />
    <path d={ARCH} fill="var(--panel)" />
    <path d={ARCH} fill="url(#{id}-panel)" opacity={isVacant ? 0.22 : isLit ? 1 : 0.55} />
    <path d={ARCH} fill="none" stroke="var(--night)" stroke-width="7" />
    <path d="M10.5 92V46a39.5 39.5 0 0 1 79 0v46" fill="none" stroke="var(--colour)" stroke-width="0.7" />
    <path class="bulbs" d={ARCH} pathLength="16" />
    <path class={['figure', { vacant: isVacant }]} d={FIGURE} />
    <path d="M5 92h90l-9 44q-36 6-72 0z" fill="url(#{id}-front)" stroke="var(--colour)" stroke-width="0.8" />
    <rect x="1" y="88" width="98" height="5" rx="2.5" fill="var(--colour)" />
  </svg>
  <div class="plate">{@render children()}</div>
  <div class="foot">{@render foot()}</div>
</div>

<style>
  .desk {
    position: relative;
    aspect-ratio: 100 / 145;
    container-type: inline-size;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;

    @media (forced-colors: active) {
      display: none;
    }
  }
  .bulbs {
    fill: none;
    stroke: color-mix(in srgb, var(--colour) 45%, var(--night));
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 3.2;
  }
  .lit .bulbs {
    stroke: #fff;
  }
  .figure {
    fill: var(--night);
    stroke: color-mix(in srgb, var(--colour) 50%, #fff);
    stroke-width: 0.7;
  }
  .vacant {
    fill: none;
    stroke-dasharray: 2 2.5;
  }
  .plate,
  .foot {
    position: absolute;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    line-height: 1.05;
    text-align: center;
  }
  .plate {
    inset: 96cqw 11.5cqw 27cqw;
    border-radius: 4cqw;
    background: var(--night);
    font-size: max(1.05rem, 12.5cqw);
    font-weight: 700;
  }
  .lit .plate {
    background: var(--light-fill);
    color: var(--ink);
  }
  .foot {
    inset: 119cqw 13cqw 8cqw;
    font-size: max(0.85rem, 7cqw);
  }
</style>
