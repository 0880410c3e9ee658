<!-- The buttons for the host's other actions. Each is shown only while it is allowed. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Dices from '@lucide/svelte/icons/dices';
  import Flag from '@lucide/svelte/icons/flag';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { keyFor } from './keys';

  const { controller }: { controller: ConsoleController } = $props();
  const ACTIONS = [
    ['play-on', Play, 'action.play-on'],
    ['finish', Flag, 'action.finish'],
    ['advice', Lightbulb, 'advisor.title'],
    ['odds', ChartColumn, 'odds.title'],
    ['pick-name', Dices, 'action.pick-name'],
  ] as const;
</script>

{#each ACTIONS.filter(([action]) => controller.allows(action)) as [action, Icon, name] (action)}
  <button
    class={['button', controller.selected === action ? 'primary' : 'quiet']}
    aria-keyshortcuts={keyFor(action)}
    data-repeats={action === 'pick-name' || undefined}
    onclick={() => controller.select(action)}
  >
    <Icon />{t(name)}<kbd aria-hidden="true">{keyFor(action)}</kbd>
  </button>
{/each}

<style>
  .button {
    gap: 0.4em;
    margin: 0 -0.2rem;
    padding: 0 0.6em;
  }
</style>
