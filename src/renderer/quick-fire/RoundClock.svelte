<!-- The countdown. It does not tick or turn red, because hurry does not help a child to remember. -->
<script lang="ts">
  import { ROUND_MS } from '../../engine/quick-fire/limits';
  import { t } from '../words/words.svelte';
  import Dial from './Dial.svelte';

  /** `bellAt` is on the page's clock. `ondue` is called when it is reached, and main then says whether time is up. */
  const { bellAt, ondue }: { bellAt: number; ondue: () => void } = $props();
  const SECOND = 1000;
  let seconds = $state(ROUND_MS / SECOND);

  $effect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      const left = Math.max(0, bellAt - performance.now());
      seconds = Math.ceil(left / SECOND);
      timer = left > 0 ? setTimeout(tick, left % SECOND || SECOND) : setTimeout(ondue);
    };
    tick();
    return () => clearTimeout(timer);
  });
</script>

<div role="timer" aria-label={t('room.secondsLeft', { seconds })}>
  <Dial figure={seconds} caption={t('quickFire.seconds')} lamps={ROUND_MS / SECOND} lit={seconds} />
</div>
