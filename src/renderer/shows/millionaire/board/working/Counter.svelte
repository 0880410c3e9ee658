<!-- One counter in a diagram. A counter of the second group is a ring, so that groups differ by more than colour. -->
<script lang="ts">
  interface Props {
    x: number;
    y: number;
    radius: number;
    isSecond: boolean;
    isTaken: boolean;
  }
  const { x, y, radius, isSecond, isTaken }: Props = $props();
  const ring = $derived(radius * 0.55);
</script>

{#if isSecond}
  <circle cx={x} cy={y} r={radius - ring / 2} fill="none" stroke="var(--second)" stroke-width={ring} />
{:else}
  <circle cx={x} cy={y} r={radius} fill="var(--first)" opacity={isTaken ? 0.3 : 1} />
{/if}
{#if isTaken}
  <path
    d="M{x - radius} {y - radius}l{2 * radius} {2 * radius}m0 {-2 * radius}l{-2 * radius} {2 * radius}"
    stroke="var(--wrong)"
    stroke-width={radius / 4}
    stroke-linecap="round"
  />
{/if}
