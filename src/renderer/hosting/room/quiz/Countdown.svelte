<!-- A countdown. Nothing happens in the game when it ends, because the host decides when to move on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Presentation } from '../../../board/presentation';
  import { t } from '../../../words/words.svelte';

  const {
    seconds,
    elapsedMs,
    presentation,
  }: { seconds: number; elapsedMs: number; presentation: Presentation } = $props();
  const LAST_SECONDS = 5;

  const endsAt = untrack(() => performance.now() + seconds * 1000 - elapsedMs);
  const secondsLeft = (): number => Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  let left = $state(secondsLeft());

  function tick(): void {
    left = Math.min(left - 1, secondsLeft());
    if (left <= LAST_SECONDS) presentation.cue(left === 0 ? 'lock' : 'select');
    if (left === 0) presentation.announce({ id: 'room.timeUp' });
  }

  $effect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(tick, endsAt - (left - 1) * 1000 - performance.now());
    return () => clearTimeout(timer);
  });
</script>

<div
  class={{ late: left <= LAST_SECONDS }}
  role="timer"
  aria-label={left > 0 ? t('room.secondsLeft', { seconds: left }) : t('room.timeUp')}
>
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
  <strong class={{ up: left === 0 }}>{left > 0 ? left : t('room.timeUp')}</strong>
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
