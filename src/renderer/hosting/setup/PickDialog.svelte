<!-- Where the host ticks the questions of a pack that a show is to ask. A pack can have thousands, so it is shown in pages. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PickableQuestion } from '../../../contract/host-setup';
  import { FEWEST_RUNGS, MOST_HOSTED_QUESTIONS } from '../../../engine/hosting/limits';
  import { message, type Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Pager from '../../controls/Pager.svelte';
  import Search from '../../controls/Search.svelte';
  import Thumbnail from '../../controls/Thumbnail.svelte';
  import { app } from '../../state/app.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import Prose from '../../words/Prose.svelte';
  import { say, t } from '../../words/words.svelte';

  interface Props {
    packId: string;
    questions: readonly PickableQuestion[];
    pickedIds: string[] | undefined;
    onaccept: (ids: string[]) => void;
  }
  const { packId, questions, pickedIds = [], onaccept }: Props = $props();
  const PAGE_SIZE = MOST_HOSTED_QUESTIONS;
  const TOO_MANY = message('setUp.pickFewer', { most: MOST_HOSTED_QUESTIONS });

  const draft = untrack(() => keptDraft(`pick/${packId}`, { ids: [...pickedIds] }));
  const ticked = $derived(questions.map(({ id }) => id).filter((id) => draft.typed.ids.includes(id)));
  let search = $state('');
  let page = $state(0);
  let problem: Message | null = $state.raw(null);
  const found = $derived.by(() => {
    const wanted = search.trim().toLowerCase();
    return questions.filter(({ text, picture }) =>
      `${text} ${picture?.alt ?? ''}`.toLowerCase().includes(wanted),
    );
  });
  const shown = $derived(found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));

  function setTicked(ids: string[]): void {
    draft.typed.ids = ids;
    problem = ids.length > MOST_HOSTED_QUESTIONS ? TOO_MANY : null;
  }

  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);

  const tickShown = (): void =>
    setTicked([...ticked, ...shown.map(({ id }) => id).filter((id) => !ticked.includes(id))]);

  function accept(): void {
    if (ticked.length > MOST_HOSTED_QUESTIONS) return void (problem = TOO_MANY);
    if (ticked.length > 0 && ticked.length < FEWEST_RUNGS)
      return void (problem = message('setUp.pickMore', { fewest: FEWEST_RUNGS }));
    onaccept(ticked);
    draft.forget();
    app.closeDialog();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('setUp.pickTitle')} width={60}>
  <div class="row tools">
    <Search
      label={t('editor.search')}
      isDefaultFocus
      bind:value={() => search, (typed) => ([search, page] = [typed, 0])}
    />
    <button class="button" disabled={shown.length === 0} onclick={tickShown}>
      {t(shown.length < questions.length ? 'setUp.tickThese' : 'setUp.tickAll')}
    </button>
    <button class="button" onclick={() => setTicked([])}>{t('setUp.tickNone')}</button>
  </div>
  {#key shown}
    <div class="scrolls" role="group" aria-label={t('host.questions')}>
      {#each shown as { id, number, text, picture, wasAsked } (id)}
        <label class="row">
          <input type="checkbox" checked={ticked.includes(id)} onchange={() => toggle(id)} />
          <span class="muted number">{number}</span>
          {#if picture}<Thumbnail {picture} />{/if}
          <span class="text"><Prose {text} /></span>
          {#if wasAsked}<span class="muted asked">{t('setUp.wasAsked')}</span>{/if}
        </label>
      {:else}
        <p class="muted nothing">{t('setUp.noMatch')}</p>
      {/each}
    </div>
  {/key}
  <div class="row foot">
    <Pager
      pages={Math.ceil(found.length / PAGE_SIZE)}
      backLabel={t('setUp.previousPage')}
      onLabel={t('setUp.nextPage')}
      bind:page
    />
    {#if problem}
      <p class="problem" role="alert">{say(problem)}</p>
    {/if}
    <p class="muted" role="status">{t('setUp.ticked', { count: ticked.length })}</p>
    <button class="button primary large" onclick={accept}>{t('editor.done')}</button>
  </div>
</Dialog>

<style>
  .tools > :global(:first-child) {
    flex: 1;
  }
  .scrolls {
    --thumbnail-height: 2.4rem;
    position: relative;
    height: 27rem;
  }
  label {
    min-height: 2.7rem;
    padding: 0.15rem 0.6rem;
    border-top: var(--hairline) solid var(--veil);
    cursor: pointer;

    &:hover,
    &:has(:checked) {
      background: var(--veil);
    }
  }
  input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
  }
  .number {
    flex: none;
    min-width: 1.8rem;
    text-align: right;
  }
  .text {
    flex: 1;
    min-width: 0;
  }
  .asked {
    flex: none;
    font-size: 1rem;
  }
  .nothing {
    padding-top: 4rem;
    text-align: center;
  }
  .foot {
    justify-content: end;
    line-height: 1.15;
    text-align: right;

    > :global(nav) {
      margin-right: auto;
    }
  }
</style>
