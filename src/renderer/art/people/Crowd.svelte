<!-- The audience against a lit wall, for use inside an svg. The tiers further back are paler, as if through haze. -->
<script lang="ts">
  import { TIERS } from './crowd';

  const { isCheering = false }: { isCheering?: boolean } = $props();
  const HAZE = [34, 22, 11, 0];
</script>

{#each TIERS as { people, arms, rail, wall }, index (index)}
  <g style:--haze="{HAZE[index]}%">
    {#each isCheering ? [arms, people] : [people] as d (d)}
      <path {d} class="rim" transform="translate(0 -1.1)" />
      <path {d} class="people" />
    {/each}
    <path d={wall} class="wall" />
    <path d={rail} class="rail" />
  </g>
{/each}

<style>
  .rim {
    fill: color-mix(in srgb, var(--accent) 45%, var(--glow));
  }
  .people {
    fill: color-mix(in srgb, var(--glow) var(--haze), var(--silhouette));
  }
  .wall {
    fill: color-mix(in srgb, var(--glow) calc(var(--haze) + 20%), var(--night));
  }
  .rail {
    fill: none;
    stroke: var(--glow);
    stroke-width: 1.5;
  }
</style>
