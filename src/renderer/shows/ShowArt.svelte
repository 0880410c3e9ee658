<!-- A show's drawing, in a pool of its own light. It fills its parent. -->
<script lang="ts">
  import type { Show } from '../../engine/show-ids';
  import { SHOWS } from './table';

  const { show }: { show: Show } = $props();
  const { Art } = $derived(SHOWS[show]);
  const id = $props.id();
</script>

<svg viewBox="0 0 600 260" aria-hidden="true">
  <radialGradient {id}>
    <stop stop-color="var(--glow)" stop-opacity="0.5" />
    <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
  </radialGradient>
  <ellipse cx="300" cy="130" rx="400" ry="230" fill="url(#{id})" />
  <Art />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    animation: lights-up 0.3s;
  }
</style>
