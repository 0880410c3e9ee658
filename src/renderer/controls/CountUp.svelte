<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { Cents } from '../../engine/money';
  import type { Show } from '../../engine/show-ids';
  import { money } from '../../messages/figures';
  import { say } from '../words/words.svelte';

  /** With `ms` at 0 it shows the amount at once, which is how a count is skipped. */
  const { show, amount, ms }: { show: Show; amount: Cents; ms: number } = $props();
  const progress = new Tween(0, { easing: cubicOut });
  $effect(() => void progress.set(1, { duration: ms }));

  const step = $derived(amount % 100 === 0 ? 100 : 1);
  const shown = $derived(ms === 0 ? amount : Math.round((amount * progress.current) / step) * step);
</script>

{say(money(show, shown))}
