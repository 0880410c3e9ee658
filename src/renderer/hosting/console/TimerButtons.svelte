<!-- Pauses, restarts or extends the countdown that is on screen. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Snippet } from 'svelte';
  import type { TimerChange } from '../../../contract/hosting';
  import { EXTRA_SECONDS } from '../../../engine/hosting/limits';
  import { message, type Message } from '../../../messages/message';
  import { say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { TIMER_KEYS } from './host-keys';

  const { controller, isPaused }: { controller: ConsoleController; isPaused: boolean } = $props();
</script>

{#snippet button(change: TimerChange, name: Message, face: Snippet)}
  <button
    class={['button round', { primary: change === 'resume' }]}
    aria-label={say(name)}
    aria-keyshortcuts={TIMER_KEYS[change]}
    title={t('marking.keyTip', { does: name, key: TIMER_KEYS[change] })}
    onclick={() => controller.enqueue(() => controller.changeTimer(change))}
  >
    {@render face()}
  </button>
{/snippet}
{#snippet pause()}{#if isPaused}<Play />{:else}<Pause />{/if}{/snippet}
{#snippet restart()}<RotateCcw />{/snippet}
{#snippet extend()}+{EXTRA_SECONDS}{/snippet}

<div class="row" role="group" aria-label={t('host.countdown')} data-repeats>
  {@render button(isPaused ? 'resume' : 'pause', message(isPaused ? 'timer.resume' : 'timer.pause'), pause)}
  {@render button('restart', message('timer.restart'), restart)}
  {@render button('extend', message('timer.extend', { seconds: EXTRA_SECONDS }), extend)}
</div>

<style>
  .row {
    flex: none;
    gap: 0.25rem;
  }
</style>
