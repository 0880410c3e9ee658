<!--
  Every repair that a host can make without Undo. The room may be watching, so seats are listed by name, and main leaves
  out any rung that the room must not see.
-->
<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { onMount } from 'svelte';
  import type { Repairs } from '../../../../contract/console';
  import type { HostMove } from '../../../../engine/hosting/events';
  import type { Message } from '../../../../messages/message';
  import Dialog from '../../../controls/Dialog.svelte';
  import { app } from '../../../state/app.svelte';
  import { say, t } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';
  import LateArrivals from './LateArrivals.svelte';
  import type { RepairPage } from './page';
  import QuestionRepair from './QuestionRepair.svelte';
  import RepairList from './RepairList.svelte';
  import RungRepair from './RungRepair.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { way, room, roll, pupilsToSeat } = $derived(controller.hosted);
  const number = $derived('question' in room.scene ? room.scene.question.number : 0);
  let repairs: Repairs | null = $state.raw(null);
  let page: RepairPage = $state('rungs');
  /** What the last repair did, or why it was refused. The app's own announcements are not heard from behind a dialog. */
  let outcome: Message | null = $state.raw(null);
  const shown = $derived.by(() => repairs?.questions.find(({ question }) => question.number === page));

  const fetchRepairs = async (): Promise<Repairs | null> =>
    app.accept(window.api.call('hostRepairs', controller.at));

  onMount(() => {
    void controller.enqueue(async () => {
      const first = await fetchRepairs();
      page = first?.questions.at(-1)?.question.number ?? (pupilsToSeat.length > 0 ? 'late' : 'rungs');
      repairs = first;
      if (!first) app.closeDialog();
    });
  });

  function report(change: () => Promise<Message | null>, done: Message, refused?: Message): void {
    void controller.enqueue(async () => {
      const refusal = await change();
      repairs = (await fetchRepairs()) ?? repairs;
      outcome = refusal ? (refusal.id === 'host.notNow' && refused) || refusal : done;
    });
  }

  const repair = (move: HostMove, done: Message, refused?: Message): void =>
    report(() => controller.send(move), done, refused);

  const admit = (playerId: string, done: Message): void =>
    report(() => controller.show(window.api.call('hostAdmit', { ...controller.at, playerId }), null), done);

  function skip(): void {
    app.closeDialog();
    void controller.enqueue(() => controller.play({ kind: 'skip' }));
  }
</script>

{#snippet skipButton()}
  {#if controller.allows('skip')}
    <button class={['button', { primary: way === 'hot-seat' }]} onclick={skip}>
      <SkipForward />{t('repairs.skip', { number })}
    </button>
  {/if}
{/snippet}

{#if way === 'hot-seat'}
  <Dialog onclose={app.closeDialog} title={t('repairs.title')} width={34}>
    <p>{t('repairs.skipInHotSeat')}</p>
    {@render skipButton()}
  </Dialog>
{:else if repairs}
  <Dialog onclose={app.closeDialog} title={t('repairs.title')} width={66} tools={skipButton}>
    <div class={['pages', { tall: roll.length > 16 || repairs.questions.length > 6 }]}>
      <RepairList {repairs} hasLate={pupilsToSeat.length > 0} bind:page />
      <div class="stack">
        {#if shown}
          {#key page}<QuestionRepair
              result={shown}
              unmarked={shown === repairs.questions.at(-1) ? repairs.unmarked : []}
              {roll}
              {repair}
            />{/key}
        {:else if page === 'late'}
          <LateArrivals pupils={pupilsToSeat} {admit} />
        {:else}
          <RungRepair rungs={repairs.rungs} {roll} {repair} />
        {/if}
        <p class="outcome" role="status">{outcome ? say(outcome) : ''}</p>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  .pages {
    display: grid;
    grid-template: minmax(0, 1fr) / 13.5rem minmax(0, 1fr);
    gap: 1rem;
    height: 27rem;
    margin-bottom: -0.7rem;
  }
  .tall {
    height: 37rem;
  }
  .stack {
    gap: 0.5rem;
    min-height: 0;
  }
  .outcome {
    flex: none;
    min-height: 1.5rem;
    color: var(--sky);
  }
</style>
