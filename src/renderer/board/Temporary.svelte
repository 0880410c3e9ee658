<!--
  Shows its content for `ms` milliseconds, or until any key or click. It gives a pause to a board that has no
  `LiveBoard`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { ms, children }: { ms: number; children: Snippet } = $props();
  let hasPassed = $state(false);

  function pass(): void {
    hasPassed = true;
  }

  $effect(() => {
    const timer = setTimeout(pass, ms);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onkeydown={pass} onclickcapture={pass} />

{#if !hasPassed}{@render children()}{/if}
