<!-- A pause on a stage that has no controller. It passes by itself, or at any key or click. -->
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
