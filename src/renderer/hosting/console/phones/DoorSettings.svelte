<!-- The side of the Phones dialog: how to join, who may, and a seat for a guest with no phone. -->
<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { untrack } from 'svelte';
  import type { DoorChange, HostDoor, NetworkAddress } from '../../../../contract/phone-door';
  import { message, type Message } from '../../../../messages/message';
  import Field from '../../../controls/Field.svelte';
  import Select from '../../../controls/Select.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { app } from '../../../state/app.svelte';
  import { keptDraft } from '../../../state/drafts.svelte';
  import { t } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';
  import JoinCard from './JoinCard.svelte';

  interface Props {
    controller: ConsoleController;
    door: HostDoor;
    change: (change: DoorChange, done?: Message) => Promise<Message | null>;
  }
  const { controller, door, change }: Props = $props();
  const { room, way } = $derived(controller.hosted);
  const { addresses, address } = $derived(door.network);
  const { typed } = untrack(() => keptDraft(`guest/${controller.hosted.id}`, { name: '' }));
  let problem: Message | null = $state.raw(null);

  const optionOf = ({ address, adapter, isVirtual }: NetworkAddress): [string, Message] => [
    address,
    message(isVirtual ? 'door.virtualAddress' : 'door.adapterAddress', { address, adapter }),
  ];

  function showCode(): void {
    app.closeDialog();
    void controller.enqueue(() => controller.showCode(true));
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { name } = typed;
    problem = await change({ kind: 'add', name }, message('repairs.admitted', { name }));
    if (!problem && typed.name === name) typed.name = '';
  }
</script>

{#if door.host}
  <JoinCard host={door.host} code={door.code} isLocked={door.isLocked} />
{/if}
{#if !room.showsLobby}
  <button class="button primary" disabled={!door.host || door.isLocked} data-default-focus onclick={showCode}>
    <QrCode />{t('door.showCode')}
  </button>
{/if}
{#if addresses.length > 1}
  <Select
    label={t('door.address')}
    options={addresses.map(optionOf)}
    bind:value={() => address ?? '', (address) => change({ kind: 'address', address })}
  />
{/if}
<Toggle
  label={t('door.lock')}
  bind:checked={() => door.isLocked, (isLocked) => change({ kind: 'lock', isLocked })}
/>
{#if door.expected === null}
  <Toggle
    label={t('door.mayType')}
    bind:checked={() => door.mayType, (mayType) => change({ kind: 'typed-names', mayType })}
  />
{/if}
{#if room.isIndividual || way === 'hot-seat'}
  <form onsubmit={add}>
    <Field label={t('door.guest')} bind:value={typed.name} bind:problem>
      <button class="button">{t('door.add')}</button>
    </Field>
  </form>
{/if}
