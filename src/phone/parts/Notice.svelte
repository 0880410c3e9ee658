<!-- A screen that says one thing, under an icon or a seat's badge. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { SeatedView } from '../../contract/phones';
  import { arrive } from './arrive';
  import Badge from './Badge.svelte';

  interface Props {
    icon?: LucideIcon;
    seat?: SeatedView['seat'];
    title: string;
    hint?: string;
    children?: Snippet;
  }
  const { icon: Icon, seat, title, hint, children }: Props = $props();
</script>

<div class="halves">
  <div class="stack emblem">
    <div class="halo">
      {#if seat}<Badge {seat} />{:else if Icon}<Icon />{/if}
    </div>
    {#if seat}<p class="plate name" translate="no"><bdi>{seat.name}</bdi></p>{/if}
  </div>
  <div class="stack words">
    {#key title}<h1 {@attach arrive}>{title}</h1>{/key}
    <p class="muted" aria-live="polite">{hint}</p>
    {@render children?.()}
  </div>
</div>

<style>
  .halves {
    --rows: auto auto;
    align-content: center;
    row-gap: 1.4rem;
    padding-bottom: 1rem;
  }
  .halo {
    --badge: 7rem;
    display: grid;
    place-items: center;
    width: 7rem;
    height: 7rem;
    margin: 1.3rem;
    border-radius: 50%;
    background: var(--raised);
    box-shadow:
      0 0 0 0.6rem var(--veil-strong),
      0 0 0 1.3rem var(--veil),
      0 0 4rem 0.5rem var(--glow);
    color: var(--accent);
    font-size: 2.9rem;
    animation: pop 0.55s var(--ease);
  }
  .name {
    min-width: 11rem;
    padding: 0.6rem 1.8rem;
    font-size: 1.6rem;
    font-weight: 800;
  }
  .words {
    width: 100%;
    max-width: 22rem;
    margin: 0 auto;
    animation: rise 0.4s var(--ease);
  }
  .muted {
    font-size: 1.1rem;
  }
</style>
