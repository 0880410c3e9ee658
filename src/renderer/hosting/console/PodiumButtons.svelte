<!-- What the host can do at the podium. None of it is a step, so Space or a clicker never puts the report in front of the room. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Scale from '@lucide/svelte/icons/scale';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { keyFor } from './keys';

  const { controller }: { controller: ConsoleController } = $props();
  const ACTIONS = [
    ['tie-break', Scale, 'guess.settle'],
    ['contestant', Armchair, 'contestant.next'],
  ] as const;
  const allowed = $derived(ACTIONS.filter(([action]) => controller.allows(action)));
  const hasNext = $derived(controller.hosted.controls.next !== null);
</script>

<button
  class={['button', { primary: allowed.length === 0 && !hasNext }]}
  onclick={() => app.enter({ name: 'report', gameId: controller.hosted.id })}
>
  <ClipboardList />{t('host.report')}
</button>
{#each allowed as [action, Icon, name], index (action)}
  <button
    class={['button', { primary: index === allowed.length - 1 && !hasNext }]}
    aria-keyshortcuts={keyFor(action)}
    onclick={() => controller.select(action)}
  >
    <Icon />{t(name)}<kbd aria-hidden="true">{keyFor(action)}</kbd>
  </button>
{/each}

<style>
  .button {
    height: 3.1rem;
  }
</style>
