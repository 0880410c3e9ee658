<!-- A person's head and shoulders in a round frame, lit from behind. It is as wide as its parent lets it be. -->
<script lang="ts">
  import type { Body } from './bodies';
  import Person from './Person.svelte';
  import type { Pose } from './poses';

  const { body, pose, hasPhone = false }: { body: Body; pose: Pose; hasPhone?: boolean } = $props();
</script>

<svg viewBox="-46 -157 96 96" aria-hidden="true">
  <Person {body} {pose} />
  {#if hasPhone}<rect x="16" y="-129" width="9" height="24" rx="2.5" transform="rotate(16 20 -117)" />{/if}
</svg>

<style>
  svg {
    --rim: #fff;
    display: block;
    flex: none;
    width: var(--portrait-size, 4.6rem);
    height: var(--portrait-size, 4.6rem);
    border: 0.12rem solid var(--accent);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 40%, #fff, var(--accent) 30%, var(--glow) 75%);
  }
  rect {
    fill: var(--silhouette);
    stroke: #fff;
    stroke-width: 1.2;
  }
</style>
