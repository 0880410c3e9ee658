<!--
  The list of a pack's questions. It draws only the rows in view, so that it stays quick with thousands of questions.
-->
<script lang="ts">
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Hash from '@lucide/svelte/icons/hash';
  import ImageOff from '@lucide/svelte/icons/image-off';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { lacksPicture } from '../../../../engine/questions/packs/pack';
  import Prose from '../../../words/Prose.svelte';
  import { t } from '../../../words/words.svelte';
  import Thumbnail from '../../../controls/Thumbnail.svelte';
  import { matchesSearch, type PackDraft } from './draft.svelte';

  const { draft, search, onenter }: { draft: PackDraft; search: string; onenter: () => void } = $props();
  const ROW_REM = 2.6;
  /** How many rows are drawn. It is more than the tallest window can show. */
  const ROWS_DRAWN = 18;
  const KIND_ICONS = { number: Hash, order: ListOrdered };
  const PAGE = 10;
  const LONGEST_EXCERPT = 80;

  let list: HTMLElement | undefined = $state();
  let firstInView = $state(0);

  /** The questions that match the search. The selected one stays in the list even if an edit stops it from matching. */
  const rows = $derived(
    search.trim()
      ? draft.entries.filter((entry) => entry.id === draft.selectedId || matchesSearch(entry, search))
      : draft.entries,
  );
  const selectedAt = $derived(rows.findIndex(({ id }) => id === draft.selectedId));
  const drawn = $derived.by(() => {
    const inView = Array.from({ length: ROWS_DRAWN }, (_, row) => firstInView + row);
    const wanted = inView.includes(selectedAt) ? inView : [...inView, selectedAt];
    return wanted.flatMap((at) => {
      const entry = rows[at];
      return entry ? { entry, at, number: draft.entries.indexOf(entry) + 1 } : [];
    });
  });

  $effect(() => {
    void selectedAt;
    list?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  });

  /** Text with maths is kept whole, because a formula that is cut short cannot be drawn. */
  const excerptOf = (text: string): string =>
    (text.includes('\\(') ? text : text.slice(0, LONGEST_EXCERPT)).replaceAll(/\s+/g, ' ');

  function onscroll(): void {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    firstInView = Math.floor((list?.scrollTop ?? 0) / (ROW_REM * rem));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const offsets: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE,
      PageDown: PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const offset = offsets[event.key];
    if (offset !== undefined)
      draft.select(rows[Math.max(0, Math.min(rows.length - 1, selectedAt + offset))]?.id);
    else if (event.key === 'Delete' || event.key === 'Backspace') draft.remove();
    else if (event.key === 'Enter') onenter();
    else return;
    event.preventDefault();
  }
</script>

<div
  class="scrolls"
  role="listbox"
  tabindex="0"
  aria-label={t('packs.title')}
  aria-activedescendant={selectedAt < 0 ? undefined : `question-${draft.selectedId}`}
  bind:this={list}
  {onscroll}
  {onkeydown}
>
  <div class="all" style:height="{rows.length * ROW_REM}rem">
    {#each drawn as { entry, number, at } (entry.id)}
      {const { kind, picture } = $derived(entry.question)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list takes the keys) -->
      <div
        class="row"
        role="option"
        id="question-{entry.id}"
        aria-selected={at === selectedAt}
        aria-posinset={at + 1}
        aria-setsize={rows.length}
        style:top="{at * ROW_REM}rem"
        style:height="{ROW_REM}rem"
        onclick={() => {
          draft.select(entry.id);
          list?.focus();
        }}
      >
        <span class="number">{number}</span>
        {#if picture}<Thumbnail {picture} />{/if}
        {#if entry.question.text.trim()}
          <bdi translate="no"><Prose text={excerptOf(entry.question.text)} /></bdi>
        {:else}
          <i>{t('editor.blank')}</i>
        {/if}
        {#if kind}
          {const Icon = $derived(KIND_ICONS[kind])}
          <Icon /><span class="unseen">{t(`editor.kind.${kind}`)}</span>
        {/if}
        {#if !draft.isFinished(entry)}
          <span class="unfinished">
            {#if lacksPicture(entry.question)}<ImageOff />{:else}<CircleDashed />{/if}
          </span>
          <span class="unseen">{t('editor.unfinished')}</span>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .scrolls {
    flex: 1;
    border-radius: 0.6rem;
    contain: strict;
  }
  .all {
    --thumbnail-height: 2rem;
    position: relative;
  }
  .row {
    position: absolute;
    inset-inline: 0;
    gap: 0.5rem;
    padding: 0 0.6rem;
    border-radius: 0.6rem;
    cursor: pointer;

    &:hover {
      background: var(--veil);
    }
    &[aria-selected='true'] {
      background: var(--light-fill);
      color: var(--ink);

      @media (forced-colors: active) {
        border: 0.2rem solid Highlight;
      }
    }
    &[aria-selected='false'] > :global(svg) {
      color: var(--muted);
    }
    &[aria-selected='false'] .unfinished {
      color: var(--wrong);
    }
  }
  .unfinished {
    display: flex;
  }
  .number {
    flex: none;
    min-width: 1.3rem;
    font-weight: 650;
  }
  bdi,
  i {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  bdi {
    max-height: 100%;
    :global(.prose) {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    :global(math) {
      font-size: 0.8em;
    }
  }
</style>
