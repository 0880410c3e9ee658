<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { app } from '../shell/app.svelte';
  import { isShortcut } from '../shell/keys';

  let { step = $bindable(), last, text }: { step: number; last: number; text: string } = $props();
  const go = (to: number): void => void (step = Math.max(0, Math.min(last, to)));

  $effect(() => {
    app.announcement = text;
  });

  function onkeydown(event: KeyboardEvent): void {
    if (app.dialog || !isShortcut(event) || event.target instanceof HTMLInputElement) return;
    const targets: Record<string, number> = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last };
    go(targets[event.key] ?? step);
  }
</script>

<svelte:document {onkeydown} />

<div class="row stepper" data-repeats>
  <button
    class="button round"
    aria-label="Previous move"
    aria-disabled={step === 0}
    onclick={() => go(step - 1)}
  >
    <ChevronLeft />
  </button>
  <p><span class="muted">Move {step} of {last}</span> {text}</p>
  <button
    class="button round primary"
    aria-label="Next move"
    aria-disabled={step === last}
    data-lead
    onclick={() => go(step + 1)}
  >
    <ChevronRight />
  </button>
</div>

<style>
  .stepper {
    height: 3.2rem;
  }
  p {
    display: grid;
    flex: 1;
    font-size: 1.25rem;
    font-weight: 550;
    line-height: 1.2;
    text-align: center;
  }
  span {
    font-size: 1rem;
    font-weight: 400;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
</style>
