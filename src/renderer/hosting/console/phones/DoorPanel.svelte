<!-- What a private console shows in the lobby and in Fastest Finger: who waits to be let in, and who has no phone. -->
<script lang="ts">
  import type { HostDoor } from '../../../../contract/phone-door';
  import { listOf } from '../../../../messages/message';
  import { say } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';
  import PhoneCounts from './PhoneCounts.svelte';
  import WaitingList from './WaitingList.svelte';

  const { controller, door }: { controller: ConsoleController; door: HostDoor } = $props();
  /** A longer list would only repeat the register. */
  const MOST_NAMED = 8;
  const missing = $derived(door.seats.filter(({ phone }) => phone === 'none').map(({ name }) => name));
</script>

<PhoneCounts seats={door.seats} />
{#if missing.length > 0 && missing.length <= MOST_NAMED}
  <p translate="no">{say(listOf(missing))}</p>
{/if}
<WaitingList {controller} waiting={door.waiting} />

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
