<!-- Those who wait to be let in, and then every seat and its phone, beside the door's settings. Each change happens at once. -->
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
  /** The grid takes its size from its parent, so the dialog works out how many rows to make room for. */
  const NAMES_IN_A_ROW = 3;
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
      <div class="queue stack"><WaitingList {controller} {waiting} /></div>
      {#if trouble}<TroubleNotice {trouble} />{/if}
      {#if seats.length > 0}
        <div class="names" style:--rows={Math.ceil(seats.length / NAMES_IN_A_ROW)}>
          <NameGrid label={t('door.seats')} {cells} {chosen} scrolls ontap={(id: string) => (chosen = id)}>
            <PhoneCounts {seats} />
          </NameGrid>
        </div>
        <div class={['chosen', { panel: seat }]}>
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
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 24.5rem;
    gap: 1.6rem;
  }
  .seats {
    gap: 0.6rem;
    max-height: 36rem;
  }
  .queue {
    flex: none;
    gap: 0.3rem;
    max-height: 11rem;
    &:not(:has(:global(*))) {
      display: none;
    }
  }
  .names {
    display: flex;
    height: calc(3.3rem + var(--rows) * 2.9rem);
    min-height: 6.2rem;
  }
  .side {
    gap: 0.9rem;
  }
  .chosen {
    flex: none;
  }
  /* The editor has the same white edge as the name that it belongs to. */
  .panel {
    padding: 0.7rem 0.9rem 0.8rem;
    border-color: var(--text);
    border-radius: var(--radius);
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
