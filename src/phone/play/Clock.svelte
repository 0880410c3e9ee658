<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import type { SeatedView } from '../../contract/phones';
  import { timeLeftUntil } from '../parts/time-left.svelte';
  import { t } from '../words/words.svelte';

  const { clock, since }: { clock: NonNullable<SeatedView['clock']>; since: number } = $props();
  const LAST_SECONDS = 5;
  const running = timeLeftUntil(() => (clock.isPaused ? 0 : since + clock.leftMs));
  const leftMs = $derived(clock.isPaused ? clock.leftMs : running());
  const seconds = $derived(Math.ceil(leftMs / 1000));
</script>

<div
  class={{ isLate: seconds <= LAST_SECONDS }}
  role="timer"
  aria-label={t(clock.isPaused ? 'clock.paused' : 'clock.left', { seconds })}
>
  <span class="track">
    <span style:transform="scaleX({Math.min(1, leftMs / 1000 / clock.seconds)})"></span>
  </span>
  {#if clock.isPaused}<Pause />{/if}
  <strong>{seconds}</strong>
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    width: 100%;
    min-width: 0;
    height: 1.4rem;
    color: var(--sky);
  }
  .isLate {
    color: var(--paint-orange);
  }
  .track {
    flex: 1;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--veil-strong);

    span {
      display: block;
      border-top: 0.55rem solid;
      transform-origin: left;
      transition: transform 0.2s linear;
    }
  }
  strong {
    min-width: 1.2em;
    font-size: 1.3rem;
    text-align: end;
    white-space: nowrap;
  }
</style>
