<!-- A countdown. Nothing happens in the game when it ends, because the host decides when to move on. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import type { TimerReading } from '../../../../contract/hosting';
  import type { Presentation } from '../../../board/presentation';
  import { t } from '../../../words/words.svelte';

  const {
    timer,
    presentation,
  }: { timer: TimerReading; presentation: Pick<Presentation, 'cue' | 'announce'> } = $props();
  const LAST_SECONDS = 5;

  const { seconds, isPaused } = $derived(timer);
  // Each new reading from main sets these two again. Between readings, `tick` counts down.
  const endsAt = $derived(performance.now() + timer.leftMs);
  let left = $derived(Math.ceil(timer.leftMs / 1000));
  const label = $derived.by(() => {
    if (left === 0) return t('room.timeUp');
    return t(isPaused ? 'timer.pausedAt' : 'room.secondsLeft', { seconds: left });
  });

  function tick(): void {
    left = Math.max(0, Math.min(left - 1, Math.ceil((endsAt - performance.now()) / 1000)));
    if (left <= LAST_SECONDS) presentation.cue(left === 0 ? 'lock' : 'select');
    if (left === 0) presentation.announce({ id: 'room.timeUp' });
  }

  $effect(() => {
    if (left === 0 || isPaused) return undefined;
    const timeout = setTimeout(tick, endsAt - (left - 1) * 1000 - performance.now());
    return () => clearTimeout(timeout);
  });
</script>

<div class={{ late: left <= LAST_SECONDS, isPaused }} role="timer" aria-label={label}>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="44" fill="var(--night)" stroke="var(--veil-strong)" />
    <circle
      cx="50"
      cy="50"
      r="44"
      fill="none"
      stroke="currentColor"
      pathLength={seconds}
      stroke-dasharray="{left} {seconds}"
    />
  </svg>
  <strong class={{ up: left === 0 }}>
    {left > 0 ? left : t('room.timeUp')}{#if isPaused}<span><Pause fill="currentColor" /></span>{/if}
  </strong>
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: 9rem;
    color: var(--sky);
    animation: pop 0.25s var(--ease);
  }
  .late {
    color: var(--wrong);
  }
  .isPaused {
    color: var(--muted);
  }
  span {
    display: flex;
    justify-content: center;
    font-size: 1.2rem;
  }
  svg,
  strong {
    grid-area: 1 / 1;
  }
  svg {
    width: 100%;
    height: 100%;
    stroke-width: 8;
    rotate: -90deg;
  }
  strong {
    z-index: 1;
    font-size: 3.2rem;
    line-height: 1;
    text-align: center;
  }
  .up {
    width: 6rem;
    font-size: 1.6rem;
  }
</style>
