<svelte:options namespace="svg" />

<!-- Draws shapes inside an `svg` element. -->
<script lang="ts">
  import type { Shape } from './shapes';

  const { shapes }: { shapes: readonly Shape[] } = $props();
</script>

{#each shapes as shape, index (index)}
  {#if 'text' in shape}
    <text x={shape.x} y={shape.y} dy="0.35em" font-size={shape.size} fill={shape.colour}>{shape.text}</text>
  {:else if shape.width}
    <path d={shape.path} fill="none" stroke={shape.colour} stroke-width={shape.width} />
  {:else}
    <path d={shape.path} fill={shape.colour} />
  {/if}
{/each}

<style>
  text {
    font-weight: 750;
    font-variant-numeric: normal;
    text-anchor: middle;
  }
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
