<!-- Every seat and its phone, beside the door's settings and those who wait to be let in. Each change happens at once. -->
<script lang="ts">
  import type { DoorChange, HostDoor } from '../../../../contract/phone-door';
  import { message, type Message } from '../../../../messages/message';
  import Dialog from '../../../controls/Dialog.svelte';
  import { app } from '../../../state/app.svelte';
  import { say, t } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';
  import NameGrid from '../NameGrid.svelte';
  import { troubleAt } from '../phone-news';
  import DoorSettings from './DoorSettings.svelte';
  import PhoneCounts from './PhoneCounts.svelte';
  import SeatEditor from './SeatEditor.svelte';
  import TroubleNotice from './TroubleNotice.svelte';
  import WaitingList from './WaitingList.svelte';

  const { controller, door }: { controller: ConsoleController; door: HostDoor } = $props();
  const { seats, waiting } = $derived(door);
  const trouble = $derived(troubleAt(door));
  let chosen: string | null = $state(null);
  let status: Message | null = $state.raw(null);
  const seat = $derived(seats.find(({ id }) => id === chosen));
  const cells = $derived(
    seats.map(({ id, name, phone }) => ({
      id,
      name,
      status: message(`door.phone.${phone}`),
      tone: phone === 'none' ? undefined : phone,
    })),
  );

  async function change(wanted: DoorChange, done?: Message): Promise<Message | null> {
    const refusal = await controller.enqueue(() => controller.changeDoor(wanted));
    status = refusal ? null : (done ?? null);
    return refusal;
  }
</script>

<Dialog onclose={app.closeDialog} title={t('door.title')} width={67}>
  {#snippet tools()}<p class="muted status" role="status">{status && say(status)}</p>{/snippet}
  <div class="columns">
    <div class="stack seats">
      {#if trouble}<TroubleNotice {trouble} />{/if}
      {#if seats.length > 0}
        <NameGrid label={t('door.seats')} {cells} {chosen} scrolls ontap={(id: string) => (chosen = id)}>
          <PhoneCounts {seats} />
        </NameGrid>
        <div class="chosen">
          {#if seat}
            {#key seat.id}<SeatEditor gameId={controller.hosted.id} {seat} {change} />{/key}
          {:else}
            <p class="muted">{t('door.choose')}</p>
          {/if}
        </div>
      {:else}
        <p class="muted nobody">{t('join.nobody')}</p>
      {/if}
    </div>
    <div class="stack side">
      <DoorSettings {controller} {door} {change} />
      <WaitingList {controller} {waiting} />
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: 35rem / minmax(0, 1fr) 22rem;
    gap: 1.4rem;
  }
  .seats {
    gap: 0.6rem;
  }
  .side {
    gap: 0.7rem;
    padding-left: 1.4rem;
    border-left: var(--hairline) solid var(--line);
  }
  .chosen {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 4.6rem;
  }
  .nobody {
    margin: auto;
    font-size: 1.4rem;
  }
  .status {
    max-width: 46rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
