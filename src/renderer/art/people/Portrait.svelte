<!-- A person's head and shoulders in a round frame, lit from behind. It is as wide as its parent lets it be. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Body } from './bodies';
  import Person from './Person.svelte';
  import type { Pose } from './poses';

  /** The children are drawn over the person, in the same units. */
  const { body, pose, children }: { body: Body; pose: Pose; children?: Snippet } = $props();
</script>

<svg viewBox="-43 -153 86 86" aria-hidden="true">
  <Person {body} {pose} />
  {@render children?.()}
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
</style>
