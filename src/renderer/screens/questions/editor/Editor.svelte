<!--
  The pack editor: the list of questions, a form for the selected one, and a preview of it on the board. All three share
  one `PackDraft`, which saves every change at once and keeps the undo history. So there is no Save button.
-->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, tick, untrack } from 'svelte';
  import type { OpenPack } from '../../../../contract/packs';
  import { message } from '../../../../messages/message';
  import Empty from '../../../controls/Empty.svelte';
  import Search from '../../../controls/Search.svelte';
  import { keyNameOf } from '../../../input/keys';
  import { app } from '../../../state/app.svelte';
  import { droppedPictures, pastedPicture } from '../../../state/dropped-pictures';
  import Frame from '../../../frame/Frame.svelte';
  import { t } from '../../../words/words.svelte';
  import { PackDraft } from './draft.svelte';
  import { PictureAdder } from './picture-adder.svelte';
  import QuestionForm from './QuestionForm.svelte';
  import QuestionList from './QuestionList.svelte';
  import Sidebar from './Sidebar.svelte';

  interface Props {
    pack: OpenPack;
    search: string;
    /** Whether to open on the first question that waits for a picture. */
    opensOnLacking: boolean;
  }
  const { pack, search: firstSearch, opensOnLacking }: Props = $props();
  const draft = untrack(
    () => new PackDraft(pack, (edit) => void app.accept(window.api.call('editPack', edit))),
  );
  let search = $state(untrack(() => (draft.selectFirstWith(firstSearch) ? firstSearch : '')));

  if (untrack(() => opensOnLacking)) draft.select((draft.lackingPictures[0] ?? draft.selected)?.id);
  const pictures = new PictureAdder(draft);

  async function done(): Promise<void> {
    const isAdding = pictures.awaited.length > 0;
    await pictures.settled;
    // Stay if a picture was refused just now, so that its message is seen.
    if (!(isAdding && pictures.refusal)) await app.go({ name: 'questions', packId: pack.id });
  }

  async function focusQuestion(): Promise<void> {
    await tick();
    document.querySelector('textarea')?.focus();
  }

  function add(): void {
    draft.add();
    app.announce(message('millionaire.place', { place: draft.index + 1 }));
    void focusQuestion();
  }

  function move(by: number): void {
    draft.moveTo(draft.index + by);
    app.announce(message('editor.moved', { number: draft.index + 1 }));
  }

  onMount(() => (draft.entries.length === 0 ? add() : void focusQuestion()));

  onMount(() => {
    droppedPictures.taker = (file) => pictures.add(file);
    return () => (droppedPictures.taker = null);
  });

  function onpaste(event: ClipboardEvent): void {
    const file = app.dialog ? undefined : pastedPicture(event.clipboardData);
    if (!file) return;
    event.preventDefault();
    pictures.add(file);
  }

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const key = keyNameOf(event);
    if (key === 'escape') return done;
    if (event.altKey && !event.ctrlKey) return { arrowup: () => move(-1), arrowdown: () => move(1) }[key];
    if (event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
    if (key === 'enter') return add;
    // The title field and the search field keep the browser's own undo.
    if (event.target instanceof HTMLInputElement && event.target.type === 'text') return undefined;
    return { z: () => (event.shiftKey ? draft.redo() : draft.undo()), y: () => draft.redo() }[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = app.dialog || event.isComposing ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * Sends the Edit menu's Undo and Redo to the draft. A field's own history would mix up the texts of different
   * questions.
   */
  function onbeforeinput(event: InputEvent): void {
    if (!(event.target instanceof HTMLTextAreaElement && event.inputType.startsWith('history'))) return;
    event.preventDefault();
    if (event.inputType === 'historyUndo') draft.undo();
    else draft.redo();
  }
</script>

<svelte:document {onkeydown} {onbeforeinput} {onpaste} />

<Frame title={t('editor.title')} subtitle={app.notices.notSaving ? undefined : t('editor.savesItself')}>
  {#snippet tools()}
    <div class="row tools" data-repeats>
      <button
        class="button round"
        aria-label={t('role.undo')}
        title={t('role.undo')}
        aria-disabled={!draft.canUndo}
        onclick={() => draft.undo()}
      >
        <Undo />
      </button>
      <button
        class="button round"
        aria-label={t('role.redo')}
        title={t('role.redo')}
        aria-disabled={!draft.canRedo}
        onclick={() => draft.redo()}
      >
        <Redo />
      </button>
    </div>
    <button class="button primary" onclick={done}>{t('editor.done')}</button>
  {/snippet}
  <div class="editor">
    <section class="panel stack" aria-label={t('editor.list')}>
      <Search
        label={t('editor.search')}
        bind:value={
          () => search,
          (text) => {
            search = text;
            if (text.trim()) draft.selectFirstWith(text);
          }
        }
      />
      <QuestionList {draft} {search} onenter={focusQuestion} />
      <button class="button" disabled={!draft.canAdd} data-default-focus onclick={add}>
        <Plus />{t('editor.add')}
      </button>
    </section>
    <section class="panel form" aria-label={t('editor.question')}>
      {#if draft.selected}
        <div class="row head" data-repeats>
          <label class="row">
            <strong>{t('editor.number')}</strong>
            <input
              type="number"
              min="1"
              max={draft.entries.length}
              value={draft.index + 1}
              onchange={({ currentTarget: field }) => {
                if (Number.isInteger(field.valueAsNumber)) draft.moveTo(field.valueAsNumber - 1);
                field.valueAsNumber = draft.index + 1;
              }}
            />
          </label>
          <button
            class="button round"
            aria-label={t('editor.up')}
            title={t('editor.up')}
            aria-disabled={draft.index === 0}
            onclick={() => move(-1)}
          >
            <ArrowUp />
          </button>
          <button
            class="button round"
            aria-label={t('editor.down')}
            title={t('editor.down')}
            aria-disabled={draft.index === draft.entries.length - 1}
            onclick={() => move(1)}
          >
            <ArrowDown />
          </button>
          <button
            class="button round"
            aria-label={t('editor.remove')}
            title={t('editor.remove')}
            onclick={({ detail }) => detail < 2 && draft.remove()}
          >
            <Trash />
          </button>
        </div>
        <QuestionForm {draft} {pictures} entry={draft.selected} onlast={add} />
      {:else}
        <Empty title={t('editor.emptyTitle')} text={t('editor.empty')} />
      {/if}
    </section>
    <Sidebar {draft} onlead={focusQuestion} />
  </div>
</Frame>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / 16.5rem minmax(0, 1fr) 26rem;
    gap: 1rem;

    /* Each of these gets its own compositing layer, so that a key press repaints its text and nothing behind it. */
    :global(:is(.scrolls, .fitted)) {
      will-change: transform;
    }
  }
  .stack {
    gap: 0.7rem;
    padding: 0.9rem;
  }
  .form {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.9rem 0.6rem;

    > :global(:only-child) {
      grid-row: 1 / -1;
    }
  }
  .head,
  .tools {
    flex: none;
    gap: 0.4rem;
  }
  .head {
    padding: 0 0.5rem;

    label {
      flex: 1;
    }
  }
  input[type='number'] {
    width: 5.2rem;
    padding-right: 0.2rem;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
</style>
