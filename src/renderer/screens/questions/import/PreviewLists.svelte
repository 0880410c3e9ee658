<!--
  The preview's lists: the questions that were read, the parts that were skipped, and the questions that were flagged.
  Typing a letter ticks that choice. If the question had no tick, the focus then moves to the next one that has none.
-->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { CHOICE_LETTERS } from '../../../../engine/questions/packs/pack';
  import {
    PREVIEW_LISTS,
    PREVIEW_PAGE_SIZE,
    type Correction,
    type Preview,
    type PreviewList,
    type PreviewPage,
    type PreviewQuestion,
  } from '../../../../contract/packs';
  import { message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import Pager from '../../../controls/Pager.svelte';
  import { focusDefault } from '../../../input/focus';
  import { shortcutOf } from '../../../input/guards';
  import { app } from '../../../state/app.svelte';
  import { t } from '../../../words/words.svelte';
  import FoundQuestion from './FoundQuestion.svelte';
  import LeftOutPart from './LeftOutPart.svelte';
  import MendingSteps from './MendingSteps.svelte';

  interface Props {
    reading: Preview | null;
    /** Whether to open with the focus on the first question that has no tick. */
    opensOnUnticked: boolean;
    onchange: (reading: Preview) => void;
    onshow: (list: PreviewList) => void;
  }
  const { reading, opensOnUnticked, onchange, onshow }: Props = $props();

  const counts = $derived(reading?.counts ?? { questions: 0, skipped: 0, flagged: 0 });
  let tab = $state(untrack(() => PREVIEW_LISTS.find((name) => counts[name] > 0) ?? 'questions'));
  const tabs = $derived(
    PREVIEW_LISTS.filter((name) => name !== 'flagged' || counts.flagged > 0 || name === tab),
  );
  let page = $state(0);
  let pages = $state(0);
  let items: PreviewPage['items'] = $state.raw([]);
  /** Counts the pages that have been loaded, so that each new page is drawn afresh and scrolled to its top. */
  let loads = $state(0);
  /** The index of the question that the keys go to. */
  let current: number | undefined = $state();
  /** The index of the question that `goToLackingPicture` went to last. */
  let lastLacking: number | undefined;
  let list: HTMLElement | undefined = $state();
  /** A queue of key presses. A key that is typed while a page loads waits, and so reaches the right question. */
  let keys = Promise.resolve();

  const questions = $derived(items.filter((item) => 'choices' in item));

  async function load(wantedTab: PreviewList, wantedPage: number): Promise<void> {
    [tab, page] = [wantedTab, wantedPage];
    onshow(tab);
    const given = reading && (await app.accept(window.api.call('previewPackPage', { list: tab, page })));
    if (!given || tab !== wantedTab || page !== wantedPage) return;
    ({ pages, items } = given);
    loads++;
    current = questions[0]?.index;
  }

  async function focusOn(index: number): Promise<void> {
    if (!questions.some((question) => question.index === index))
      await load('questions', Math.floor(index / PREVIEW_PAGE_SIZE));
    current = index;
    await tick();
    const row = list?.querySelector<HTMLElement>(`[data-index="${index}"]`);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  /** Goes to the next question with no tick, or to the main button if there is none. */
  export async function goToUnticked(after = current ?? -1): Promise<void> {
    const unticked = reading?.unticked ?? [];
    const next = unticked.find((index) => index > after) ?? unticked[0];
    if (next !== undefined) return focusOn(next);
    current = undefined;
    await tick();
    focusDefault();
  }

  export async function goToLackingPicture(): Promise<void> {
    const lacking = reading?.lackingPictures ?? [];
    const next = lacking.find((index) => index > (lastLacking ?? -1)) ?? lacking[0];
    lastLacking = next;
    if (next !== undefined) await focusOn(next);
  }

  async function correct(question: PreviewQuestion, change: Partial<Correction>): Promise<void> {
    const corrected = { ...question, ...change };
    items = items.map((item) => (item === question ? corrected : item));
    const { index, text, choices, right, explanation, unit, tolerance, needsPicture } = corrected;
    const changed = await app.accept(
      window.api.call('correctPackPreview', {
        index,
        text,
        choices,
        right,
        explanation,
        unit,
        tolerance,
        needsPicture,
      }),
    );
    if (changed) onchange(changed);
  }

  async function act(key: string): Promise<void> {
    const at = questions.findIndex(({ index }) => index === current);
    const question = questions[at];
    if (!question) return;
    if (key.startsWith('arrow')) {
      const offset = key === 'arrowup' ? -1 : 1;
      const next = tab === 'questions' ? question.index + offset : questions[at + offset]?.index;
      if (next !== undefined && next >= 0 && next < counts.questions) await focusOn(next);
    } else if (question.kind) return;
    else if (key.length > 1) await correct(question, { right: null });
    else {
      const letter = key.toUpperCase();
      const right = CHOICE_LETTERS.indexOf(letter);
      if (right >= question.choices.length) return;
      await correct(question, { right });
      app.announce(message('packImport.ticked', { number: question.index + 1, letter }));
      if (question.right === null) await goToUnticked();
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (!key || questions.length === 0 || !/^([a-h]|arrowup|arrowdown|delete|backspace)$/.test(key)) return;
    event.preventDefault();
    keys = keys.then(() => act(key));
  }

  function onfocusin({ target }: FocusEvent): void {
    const index =
      target instanceof Element ? target.closest<HTMLElement>('[data-index]')?.dataset.index : undefined;
    if (index !== undefined) current = Number(index);
  }

  /** A new window size rewraps the list, which could push the question that takes the keys out of sight. */
  function onresize(): void {
    list?.querySelector('li:focus-within')?.scrollIntoView({ block: 'nearest' });
  }

  onMount(() => {
    keys = load(tab, 0).then(() => (opensOnUnticked ? goToUnticked(-1) : undefined));
  });
</script>

<svelte:window {onresize} />

<div class="stack">
  <div class="row spread">
    <Choice
      label={t('packImport.show')}
      hideLabel
      options={tabs.map(
        (name) => [name, message(`packImport.tab.${name}`, { count: counts[name] })] as const,
      )}
      bind:value={() => tab, (next) => load(next, 0)}
    />
    <Pager
      bind:page={() => page, (next) => load(tab, next)}
      {pages}
      backLabel={t('packImport.back')}
      onLabel={t('packImport.on')}
    />
  </div>
  <div class="panel">
    {#key loads}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and its questions take keys) -->
      <section
        bind:this={list}
        class="scrolls"
        tabindex={questions.length > 0 && current !== undefined ? undefined : 0}
        aria-label={t('packImport.found')}
        {onkeydown}
        {onfocusin}
      >
        <ol>
          {#each items as item, at (at)}
            {#if 'choices' in item}
              <FoundQuestion
                question={item}
                isCurrent={item.index === current}
                oncorrect={(change) => correct(item, change)}
              />
            {:else}
              <LeftOutPart note={item} />
            {/if}
          {/each}
        </ol>
        {#if counts[tab] === 0}
          <p class="muted none">
            {t(tab === 'questions' ? 'packImport.noQuestions' : 'packImport.noneLeftOut')}
          </p>
        {:else if tab === 'skipped'}
          <MendingSteps />
        {/if}
      </section>
    {/key}
  </div>
</div>

<style>
  .stack {
    --segment-padding: 0.7em;
    min-height: 0;
    gap: 0.7rem;
  }
  /* The list scrolls inside the panel's padding, so that its scrollbar keeps clear of the rounded corners. */
  .panel {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 0.7rem 0.6rem;
  }
  section {
    display: flex;
    flex-direction: column;
  }
  .none {
    margin-block: auto;
    font-size: 1.4rem;
    text-align: center;
  }
</style>
