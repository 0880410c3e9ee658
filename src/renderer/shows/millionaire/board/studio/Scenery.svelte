<!-- The set: a ring of light, the audience on both sides of it, and the floor. -->
<script lang="ts">
  import Crowd from '../../../../art/people/Crowd.svelte';
  import Halo from './Halo.svelte';

  const { isCheering }: { isCheering: boolean } = $props();
  const id = $props.id();
  const LAMPS = [-620, -470, -320, 320, 470, 620];
</script>

<defs>
  <radialGradient id="{id}-haze">
    <stop stop-color="var(--glow)" />
    <stop offset="0.55" stop-color="var(--glow)" stop-opacity="0.6" />
    <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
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
<Halo />
<Crowd {isCheering} />
{#each LAMPS as x (x)}
  <path d="M{x - 4} 0h8L{x * 0.45 + 60} 300h-120z" fill="url(#{id}-beam)" />
{/each}
<ellipse cy="304" rx="400" ry="36" fill="url(#{id}-floor)" stroke="var(--accent)" stroke-width="1.5" />
<ellipse cy="302" rx="250" ry="21" fill="none" stroke="#fff" opacity="0.35" />
