<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { Cents } from '../../engine/money';
  import type { Unit } from '../../engine/prize';
  import { amountIn } from '../../messages/figures';
  import { say } from '../words/words.svelte';

  /** The count lasts `ms` milliseconds. Setting `ms` to 0 skips it, and shows the full amount at once. */
  const { unit, amount, ms }: { unit: Unit; amount: Cents; ms: number } = $props();
  const progress = new Tween(0, { easing: cubicOut });
  $effect(() => void progress.set(1, { duration: ms }));

  const precision = $derived(amount % 100 === 0 ? 100 : 1);
  const shown = $derived(ms === 0 ? amount : Math.round((amount * progress.current) / precision) * precision);
</script>

{say(amountIn(unit, shown))}
