<!-- Chooses who takes the hot seat next: anyone by name, or someone in the show who has not had a turn. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import type { Contestant } from '../../../contract/console';
  import type { Emblem } from '../../../engine/hosting/look';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import { app } from '../../state/app.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import { say, t } from '../../words/words.svelte';
  import EmblemPicker from '../look/EmblemPicker.svelte';
  import type { ConsoleController } from './controller.svelte';
  import NameGrid from './NameGrid.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { pupilsToSeat, roll, door, controls } = $derived(controller.hosted);
  /** With phones everyone has a seat already, so a name is typed only once all have had a turn. */
  const candidates = $derived(door?.seats.filter(({ id }) => controls.candidates.includes(id)) ?? []);
  const hasSeats = $derived(candidates.length > 0);
  const cells = $derived(
    hasSeats
      ? candidates.map(({ id, name }) => ({ id, name }))
      : pupilsToSeat.map(({ playerId, name }) => ({ id: playerId, name })),
  );
  const draft = untrack(() =>
    keptDraft<{ name: string; emblem?: Emblem }>(`contestant/${controller.hosted.id}`, { name: '' }),
  );
  const { typed } = draft;
  let problem: Message | null = $state.raw(null);

  async function seat(who: Contestant): Promise<void> {
    problem = await controller.enqueue(async () =>
      controller.allows('contestant') ? controller.seatContestant(who) : null,
    );
    if (problem) return;
    draft.forget();
    app.closeDialog();
  }

  function seatAnyone(): void {
    const drawn = candidates[Math.floor(Math.random() * candidates.length)];
    void seat(drawn ? { by: 'seat', seat: drawn.id } : { by: 'anyone' });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void seat({ by: 'name', ...$state.snapshot(typed) });
  }
</script>

<Dialog onclose={app.closeDialog} title={t('contestant.next')} width={cells.length > 0 ? 54 : 40}>
  {#if !hasSeats}<form {onsubmit}>
      <Field label={t('host.contestant')} isDefaultFocus bind:value={typed.name} bind:problem>
        <EmblemPicker
          position={(roll[0]?.position ?? 0) + 1}
          name={typed.name}
          emblem={typed.emblem}
          onchange={(emblem: Emblem) => (typed.emblem = emblem)}
        />
        <button class="button primary">{t('contestant.start')}</button>
      </Field>
    </form>{:else if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
  {#if cells.length > 0}
    <div class="pupils" style:--rows={Math.min(8, Math.ceil(cells.length / 4))}>
      <NameGrid
        label={t('contestant.waiting')}
        {cells}
        chosen={null}
        scrolls
        ontap={(id) => seat(hasSeats ? { by: 'seat', seat: id } : { by: 'pupil', playerId: id })}
      >
        <h3 class="eyebrow">{t('contestant.waiting')}</h3>
        <button class="button" data-default-focus={hasSeats || undefined} onclick={seatAnyone}>
          <Dices />{t('contestant.anyone')}
        </button>
      </NameGrid>
    </div>
  {/if}
</Dialog>

<style>
  .pupils {
    display: flex;
    height: calc(3.3rem + var(--rows) * 2.65rem);
    margin-top: 0.5rem;
  }
</style>
