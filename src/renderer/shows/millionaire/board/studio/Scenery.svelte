<!-- The set: a ring of light, the audience on both sides of it, and the floor. -->
<script lang="ts">
  import Crowd from '../../../../art/people/Crowd.svelte';

  const id = $props.id();
  const SPOKES = Array.from({ length: 36 }, (_, index) => index * 10);
  const LAMPS = [-620, -470, -320, 320, 470, 620];
</script>

<defs>
  <radialGradient id="{id}-haze">
    <stop stop-color="var(--glow)" />
    <stop offset="0.55" stop-color="var(--glow)" stop-opacity="0.6" />
    <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-disc">
    <stop stop-color="#fff" />
    <stop offset="0.6" stop-color="var(--accent)" />
    <stop offset="1" stop-color="var(--glow)" />
  </radialGradient>
  <linearGradient id="{id}-beam" x2="0" y2="1">
    <stop stop-color="var(--accent)" stop-opacity="0" />
    <stop offset="0.3" stop-color="var(--accent)" stop-opacity="0.2" />
    <stop offset="1" stop-color="var(--accent)" stop-opacity="0" />
  </linearGradient>
  <radialGradient id="{id}-floor" cy="0.35">
    <stop stop-color="var(--accent)" />
    <stop offset="0.55" stop-color="var(--glow)" />
    <stop offset="1" stop-color="var(--wall)" />
  </radialGradient>
</defs>
<ellipse cy="190" rx="1100" ry="150" fill="url(#{id}-haze)" />
<g transform="translate(0 222) scale(1.5 1.06)">
  <circle r="150" fill="url(#{id}-disc)" />
  <g fill="none" stroke="var(--wall)">
    <circle r="134" stroke-width="1.5" opacity="0.35" />
    <circle r="92" opacity="0.18" />
    {#each SPOKES as angle (angle)}<path d="M0 92V150" transform="rotate({angle})" opacity="0.16" />{/each}
  </g>
  <circle r="150" fill="none" stroke="var(--accent)" stroke-width="2" />
  <circle
    r="142"
    fill="none"
    stroke="#fff"
    stroke-width="3"
    stroke-dasharray="0 12.4"
    stroke-linecap="round"
  />
</g>
<Crowd />
{#each LAMPS as x (x)}
  <path d="M{x - 4} 0h8L{x * 0.45 + 60} 300h-120z" fill="url(#{id}-beam)" />
{/each}
<ellipse cy="304" rx="400" ry="36" fill="url(#{id}-floor)" stroke="var(--accent)" stroke-width="1.5" />
<ellipse cy="302" rx="250" ry="21" fill="none" stroke="#fff" opacity="0.35" />
