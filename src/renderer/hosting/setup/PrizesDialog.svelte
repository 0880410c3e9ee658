<!-- The editor for a host's own board or ladder. The prizes are typed on one side, and previewed on the other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { FEWEST_CASES, MOST_CASES } from '../../../engine/deal/boards';
  import { FEWEST_RUNGS } from '../../../engine/hosting/limits';
  import type { PrizeList } from '../../../engine/hosting/prize-lists';
  import { FULL_GAME } from '../../../engine/questions/question';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../state/app.svelte';
  import { deleteItem } from '../../state/stored-data';
  import { keptDraft } from '../../state/drafts.svelte';
  import DiscardDraftButton from '../../controls/DiscardDraftButton.svelte';
  import { say, t } from '../../words/words.svelte';
  import BoardPreview from './BoardPreview.svelte';
  import { draftOf } from './draft';
  import LadderPreview from './LadderPreview.svelte';

  interface Props {
    kind: PrizeList['kind'];
    /** The list to edit. It is left out to make a new list. */
    list?: PrizeList;
    /** Called when the dialog has changed something. `saved` is left out if the list was deleted. */
    ondone: (saved?: PrizeList) => Promise<void>;
  }
  const { kind, list, ondone }: Props = $props();
  const LIMITS = {
    board: { fewest: FEWEST_CASES, most: MOST_CASES },
    ladder: { fewest: FEWEST_RUNGS, most: FULL_GAME },
  };

  const draft = untrack(() => keptDraft(`prizes/${list?.id ?? 'new'}`, draftOf(kind, list)));
  let preview = $state.raw<PrizeList | null>(null);
  let unready: Message | null = $state.raw(null);
  let problem: Message | null = $state.raw(null);

  $effect(() => {
    const typed = $state.snapshot(draft.typed);
    problem = null;
    void window.api.call('previewPrizes', typed).then((reply) => {
      preview = reply.ok ? reply.value : null;
      unready = reply.ok || !typed.text.trim() ? null : reply.reason;
    });
  });

  async function finish(saved?: PrizeList): Promise<void> {
    draft.forget();
    await ondone(saved);
    app.closeDialog();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reply = await window.api.call('savePrizes', {
      draft: $state.snapshot(draft.typed),
      was: list,
    });
    if (reply.ok) await finish(reply.value);
    else problem = reply.reason;
  }

  function remove(deleted: PrizeList): Promise<void> {
    const refresh = ondone;
    draft.forget();
    return deleteItem({ kind: 'prizeList', id: deleted.id }, (isBack) =>
      refresh(isBack ? deleted : undefined),
    );
  }
</script>

<Dialog onclose={app.closeDialog} title={t(list ? `${kind}.edit` : `${kind}.new`)} width={62}>
  {#snippet tools()}<DiscardDraftButton {draft} />{/snippet}
  <form {onsubmit}>
    <div class="row fields">
      <Field label={t('prizes.listName')} problem={null} isDefaultFocus bind:value={draft.typed.name} />
      <Field
        label={t('prizes.unit')}
        placeholder={t('prizes.unitExample')}
        problem={null}
        bind:value={draft.typed.unit}
      />
    </div>
    <p class="muted about">{t(`${kind}.about`, LIMITS[kind])}</p>
    <div class="stack">
      <label class="eyebrow" for="prize-lines">{t(`${kind}.lines`)}</label>
      <textarea
        id="prize-lines"
        dir="auto"
        maxlength="10000"
        placeholder={t(`${kind}.example`)}
        bind:value={draft.typed.text}></textarea>
    </div>
    <div class="stack" role="group" aria-label={t('prizes.preview')}>
      <p class="eyebrow" aria-hidden="true">{t('prizes.preview')}</p>
      {#if preview?.kind === 'board'}
        <BoardPreview {...preview} columns={preview.prizes.length > 16 ? 3 : 2} />
      {:else if preview}
        <LadderPreview ladder={preview} bind:nets={draft.typed.nets} />
      {:else if unready && !problem}<p>
          {say(unready)}
        </p>{/if}
    </div>
    <div class="row foot">
      {#if kind === 'board'}<Toggle
          label={t('board.hideValues')}
          bind:checked={draft.typed.hidesValues}
        />{/if}
      <p class="problem" role="alert">{problem ? say(problem) : ''}</p>
      {#if list}
        <button type="button" class="button" onclick={() => remove(list)}>
          {t('players.delete')}
        </button>
      {/if}
      <button class="button primary large">{t('players.save')}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template: auto 26rem 3.8rem / repeat(2, minmax(0, 1fr));
    gap: 0.7rem 1.6rem;
  }
  .fields > :global(*) {
    flex: 1;
  }
  .about {
    align-self: end;
  }
  .stack {
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
  textarea {
    flex: 1;
  }
  .foot {
    grid-column: 1 / -1;

    > :global(label) {
      flex: 0 1 auto;
      max-width: 22rem;
    }
    p {
      flex: 1;
      line-height: 1.1;
      text-align: right;
      overflow-wrap: anywhere;
    }
  }
</style>
