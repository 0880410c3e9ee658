<!-- What a phone shows between the room code and its seat. -->
<script lang="ts">
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { DoorView } from '../../contract/phones';
  import type { DoorMessage } from '../link/link';
  import Notice from '../parts/Notice.svelte';
  import { t } from '../words/words.svelte';
  import Guest from './Guest.svelte';
  import Seats from './Seats.svelte';

  const { view, isLive, knock }: { view: DoorView; isLive: boolean; knock: (message: DoorMessage) => void } =
    $props();
</script>

{#if view.screen === 'seats'}
  <Seats seats={view.seats} isIndividual={view.isIndividual} {isLive} {knock} />
{:else if view.screen === 'guest'}
  <Guest {view} {isLive} {knock} />
{:else if view.screen === 'waiting'}
  <Notice icon={Hourglass} title={t('waiting.title', { name: view.name })} hint={t('waiting.hint')} />
{:else}
  <Notice
    icon={DoorClosed}
    title={t(`closed.${view.reason}`)}
    hint={view.reason === 'ended' ? '' : t('closed.hint')}
  />
{/if}
