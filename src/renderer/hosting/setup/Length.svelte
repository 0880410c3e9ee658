<!-- How many questions the show asks, and for a pack, which. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { PickableQuestion } from '../../../contract/host-setup';
  import { FEWEST_RUNGS } from '../../../engine/hosting/limits';
  import { app } from '../../state/app.svelte';
  import { sayAll, t } from '../../words/words.svelte';
  import PickDialog from './PickDialog.svelte';
  import type { Planning } from './planning.svelte';
  import { lengthOf } from './show-length';

  const { planning }: { planning: Planning } = $props();
  const id = $props.id();
  const { plan, lists, pickedIds } = $derived(planning);
  const { way, from, packId, classId } = $derived(plan);
  const { count, usual, most, notes } = $derived.by(() => {
    const ladder = lists.find((list) => list.id === plan.ladderId);
    return lengthOf({
      ...plan,
      inPack: from === 'pack' ? app.lobby.packs.find((pack) => pack.id === packId)?.playable : undefined,
      picked: pickedIds?.length,
      ownRungs: ladder?.kind === 'ladder' ? ladder.rungs.length : undefined,
      hasClass: classId !== null,
    });
  });
  let pickable: PickableQuestion[] = $state.raw([]);

  function setCount(wanted: number): void {
    if (pickedIds) planning.pick([]);
    planning.change({ length: wanted === usual ? null : wanted });
  }

  /** A number out of range becomes the nearest that is allowed, and an empty field goes back to what it was. */
  function settle(field: HTMLInputElement): void {
    const wanted = Math.max(FEWEST_RUNGS, Math.min(Math.round(field.valueAsNumber), most));
    if (wanted && wanted !== count) setCount(wanted);
    field.value = String(count);
  }

  async function openPicker(): Promise<void> {
    const questions = await app.accept(window.api.call('pickableQuestions', { packId, classId }));
    if (!questions) return;
    pickable = questions;
    app.dialog = { name: 'host-pick' };
  }
</script>

<div class="stack">
  {#if way === 'everyone'}
    <label class="eyebrow" for={id}>{t('setUp.howMany', { fewest: FEWEST_RUNGS, most })}</label>
    <div class="row count" data-repeats>
      <button
        class="button round"
        aria-label={t('setUp.fewer')}
        aria-disabled={count <= FEWEST_RUNGS}
        onclick={() => count > FEWEST_RUNGS && setCount(count - 1)}
      >
        <Minus />
      </button>
      <input
        {id}
        type="number"
        min={FEWEST_RUNGS}
        max={most}
        value={count}
        aria-describedby="{id}-notes"
        oninput={({ currentTarget: field }) => field.value && field.validity.valid && settle(field)}
        onchange={({ currentTarget }) => settle(currentTarget)}
      />
      <button
        class="button round"
        aria-label={t('setUp.more')}
        aria-disabled={count >= most}
        onclick={() => count < most && setCount(count + 1)}
      >
        <Plus />
      </button>
      {#if from === 'pack' && count < usual}
        <button class="button all" onclick={() => setCount(usual)}>
          {t('setUp.askAll', { count: usual })}
        </button>
      {/if}
    </div>
  {/if}
  <p class="muted" id="{id}-notes" aria-live="polite">{sayAll(notes)}</p>
</div>
{#if from === 'pack' && !planning.lacksPack}
  <button class="button pick" onclick={openPicker}><ListChecks />{t('setUp.pick')}</button>
{/if}
{#if app.dialog?.name === 'host-pick'}
  <PickDialog {packId} questions={pickable} {pickedIds} onaccept={(ids) => planning.pick(ids)} />
{/if}

<style>
  .stack {
    gap: 0.4rem;
  }
  .count {
    gap: 0.4rem;
  }
  input[type='number'] {
    width: 4.6rem;
    padding: 0;
    font-size: 1.5rem;
    font-weight: 650;
    text-align: center;

    &::-webkit-inner-spin-button {
      appearance: none;
    }
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
  p {
    font-size: 1.05rem;
    line-height: 1.2;
  }
  .all {
    margin-left: 0.6rem;
  }
  .pick {
    align-self: start;
    margin-top: auto;
  }
</style>
