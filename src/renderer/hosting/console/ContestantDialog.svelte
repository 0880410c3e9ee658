<!-- Chooses who takes the hot seat next: anyone by name, or a pupil who has not had a turn. -->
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
  import { t } from '../../words/words.svelte';
  import EmblemPicker from '../look/EmblemPicker.svelte';
  import type { ConsoleController } from './controller.svelte';
  import NameGrid from './NameGrid.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { pupilsToSeat, roll } = $derived(controller.hosted);
  const draft = untrack(() =>
    keptDraft<{ name: string; emblem?: Emblem }>(`contestant/${controller.hosted.id}`, { name: '' }),
  );
  const { typed } = draft;
  let problem: Message | null = $state.raw(null);

  async function seat(who: Contestant): Promise<void> {
    problem = await controller.enqueue(async () =>
      controller.allows('contestant')
        ? controller.show(window.api.call('hostContestant', { ...controller.at, who }), {
            kind: 'contestant',
          })
        : null,
    );
    if (problem) return;
    draft.forget();
    app.closeDialog();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void seat({ by: 'name', ...$state.snapshot(typed) });
  }
</script>

<Dialog onclose={app.closeDialog} title={t('contestant.next')} width={pupilsToSeat.length > 0 ? 54 : 40}>
  <form {onsubmit}>
    <Field label={t('host.contestant')} isDefaultFocus bind:value={typed.name} bind:problem>
      <EmblemPicker
        position={(roll[0]?.position ?? 0) + 1}
        name={typed.name}
        emblem={typed.emblem}
        onchange={(emblem: Emblem) => (typed.emblem = emblem)}
      />
      <button class="button primary">{t('contestant.start')}</button>
    </Field>
  </form>
  {#if pupilsToSeat.length > 0}
    <div class="pupils" style:--rows={Math.min(8, Math.ceil(pupilsToSeat.length / 4))}>
      <NameGrid
        label={t('contestant.waiting')}
        cells={pupilsToSeat.map(({ playerId, name }) => ({ id: playerId, name }))}
        chosen={null}
        scrolls
        ontap={(playerId) => seat({ by: 'pupil', playerId })}
      >
        <h3 class="eyebrow">{t('contestant.waiting')}</h3>
        <button class="button" onclick={() => seat({ by: 'anyone' })}>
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
