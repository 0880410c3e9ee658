<!-- The buttons for the host's other actions. Each is shown only while it is allowed. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Dices from '@lucide/svelte/icons/dices';
  import Flag from '@lucide/svelte/icons/flag';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Target from '@lucide/svelte/icons/target';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { canRepair } from './host-actions';
  import { HOST_KEYS } from './host-keys';
  import { keyFor } from './keys';
  import TimerButtons from './TimerButtons.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const ACTIONS = [
    ['play-on', Play, 'action.play-on'],
    ['finish', Flag, 'action.finish'],
    ['advice', Lightbulb, 'advisor.title'],
    ['debrief', GraduationCap, 'action.debrief'],
    ['estimate', Target, 'action.estimate'],
    ['odds', ChartColumn, 'odds.title'],
    ['pick-name', Dices, 'action.pick-name'],
  ] as const;
  const IN_FASTEST_FINGER = [
    ['fastest-finger', RotateCcw, 'finger.again'],
    ['contestant', Armchair, 'finger.choose'],
  ] as const;
  const { timer, room, door } = $derived(controller.hosted);
  const allowed = $derived(
    [...ACTIONS, ...(room.finger ? IN_FASTEST_FINGER : [])].filter(([action]) => controller.allows(action)),
  );
  /** The top bar has room for the words of two buttons. With more, those that are always there keep only their icons. */
  const isCrowded = $derived(
    allowed.length + Number(canRepair(controller.hosted)) + Number(timer !== null) + Number(door !== null) >
      2,
  );
</script>

{#if timer}<TimerButtons {controller} isPaused={timer.isPaused} />{/if}
{#each allowed as [action, Icon, name] (action)}
  <button
    class={['button', controller.selected === action ? 'primary' : 'quiet']}
    aria-keyshortcuts={keyFor(action)}
    data-repeats={action === 'pick-name' || undefined}
    title={t(name)}
    onclick={() => controller.select(action)}
  >
    <Icon /><span class={{ unseen: isCrowded && action === 'pick-name' }}>{t(name)}</span><kbd
      aria-hidden="true"
    >
      {keyFor(action)}
    </kbd>
  </button>
{/each}
{#if canRepair(controller.hosted)}
  <button
    class="button quiet"
    aria-haspopup="dialog"
    aria-keyshortcuts={HOST_KEYS.repairs}
    title={t('repairs.tip')}
    onclick={() => (app.dialog = { name: 'repairs' })}
  >
    <Wrench /><span class={{ unseen: isCrowded }}>{t('repairs.title')}</span><kbd aria-hidden="true">
      {HOST_KEYS.repairs}
    </kbd>
  </button>
{/if}

<style>
  .button {
    gap: 0.4em;
    margin: 0 -0.2rem;
    padding: 0 0.6em;
  }
</style>
