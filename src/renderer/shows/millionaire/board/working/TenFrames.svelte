<script lang="ts">
  import type { TenFrames } from '../../../../../engine/questions/workings/working';
  import Counter from './Counter.svelte';

  const { diagram }: { diagram: TenFrames } = $props();
  const { first, second, taken } = $derived(diagram);
  const total = $derived(first + second);
  const frames = $derived(total > 10 ? 2 : 1);
  const cell = $derived(frames === 1 ? 76 : 58);
  const GAP = 22;

  const places = $derived(
    Array.from({ length: frames * 10 }, (_, index) => {
      const height = frames * 2 * cell + (frames - 1) * GAP;
      return {
        x: 200 + ((index % 5) - 2.5) * cell,
        y: 130 - height / 2 + Math.floor(index / 5) * cell + Math.floor(index / 10) * GAP,
      };
    }),
  );
</script>

{#each places as { x, y }, index (index)}
  <rect {x} {y} width={cell} height={cell} fill="none" stroke="var(--muted)" stroke-width="2" />
  {#if index < total}
    <Counter
      x={x + cell / 2}
      y={y + cell / 2}
      radius={cell * 0.34}
      isSecond={index >= first}
      isTaken={index >= total - taken}
    />
  {/if}
{/each}
