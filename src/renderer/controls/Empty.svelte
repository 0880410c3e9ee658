<!-- The placeholder for a list or a panel that has nothing to show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <span class="mark"><Logo /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    align-items: center;
    justify-content: center;
    height: 100%;
    text-align: center;
  }
  .mark {
    font-size: 3.6rem;
  }
  h2 {
    font-size: 2rem;
  }
  p {
    max-width: 32rem;
    margin-bottom: 0.5rem;
  }
</style>
