<!-- The placeholder for a list or a panel that has nothing to show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';

  interface Props {
    title: string;
    text: string;
    /** A drawing in place of the logo. */
    art?: Snippet;
    children?: Snippet;
  }
  const { title, text, art, children }: Props = $props();
</script>

<div class="empty stack">
  {#if art}{@render art()}{:else}<span class="mark"><Logo /></span>{/if}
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
