<!-- The tie-break's glass jar of counters, on a lit stand. -->
<script lang="ts">
  import { colourOf } from '../teams/colour';
  import { PILE, pileOf } from './counter-pile';

  const { counters }: { counters: number } = $props();
  const id = $props.id();
  const pile = $derived(pileOf(counters));
  const GLASS = 'M22-90v3C8-86-3-82-3-70V-5q0 8 8 8h102q8 0 8-8V-70c0-12-11-16-25-17v-3z';
</script>

<svg viewBox="-12 -100 {PILE.width + 24} 113" aria-hidden="true">
  <defs>
    <g id="{id}-counter">
      <circle r="0.97" />
      <circle r="0.8" fill="none" stroke="#fff" stroke-width="0.22" pathLength="12" stroke-dasharray="1" />
      <circle r="0.52" fill="#000" opacity="0.2" />
    </g>
    <linearGradient id="{id}-lid">
      <stop stop-color="var(--line)" />
      <stop offset="0.3" stop-color="var(--text)" />
      <stop offset="0.6" stop-color="var(--accent)" />
      <stop offset="1" stop-color="var(--line)" />
    </linearGradient>
  </defs>
  <rect
    x="-11"
    y="6"
    width="134"
    height="6"
    rx="3"
    fill="var(--panel)"
    stroke="var(--glow)"
    stroke-width="0.6"
  />
  <rect
    x="-6"
    y="3"
    width="124"
    height="4"
    rx="2"
    fill="var(--raised)"
    stroke="var(--accent)"
    stroke-width="0.5"
  />
  <path d={GLASS} fill="color-mix(in srgb, var(--glow) 28%, var(--panel))" />
  {#each pile as { x, y, radius }, index (index)}
    <use
      href="#{id}-counter"
      transform="translate({x} {2 - y}) scale({radius}) rotate({index * 23})"
      fill={colourOf(index)}
    />
  {/each}
  <g fill="none" stroke-linecap="round">
    <path d={GLASS} stroke="var(--accent)" stroke-width="1.1" />
    <path d="M5-77q5-5 17-6" stroke="#fff" stroke-width="1.6" opacity="0.6" />
  </g>
  <rect x="18" y="-99" width="76" height="10" rx="2.5" fill="url(#{id}-lid)" />
  <path d="M22-94h69" stroke="var(--ink)" stroke-width="6" stroke-dasharray="0.7 3.3" opacity="0.3" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }
</style>
