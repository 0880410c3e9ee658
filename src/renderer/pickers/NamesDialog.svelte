<!-- A dialog in which a class list is pasted or typed. The names that main finds in the text are shown beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClassList } from '../../engine/records/class-list';
  import type { Result } from '../../engine/result';
  import type { Message } from '../../messages/message';
  import Dialog from '../controls/Dialog.svelte';
  import { say, t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { keptDraft } from '../state/drafts.svelte';
  import DiscardDraftButton from '../controls/DiscardDraftButton.svelte';

  interface Props {
    /** The call to main that finds the names in the text. */
    reader: 'previewClass';
    action: 'classList.add';
    /** The names that are in the box when the dialog opens. */
    listed?: readonly string[];
    /** Uses the names. Returns the refusal, if any, and the dialog then stays open. */
    onaccept: (text: string, names: string[]) => Promise<Message | null>;
  }
  const { reader, action, listed = [], onaccept }: Props = $props();

  const draft = untrack(() => keptDraft(reader, { text: listed.join('\n') }));
  const { text } = $derived(draft.typed);
  let preview = $state.raw<Result<ClassList, Message> | null>(null);
  const { added, alreadyHere } = $derived(preview?.ok ? preview.value : { added: [], alreadyHere: [] });

  async function read(): Promise<void> {
    preview = text.trim() ? await window.api.call(reader, { text }) : null;
  }
  $effect(() => void read());

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reason = await onaccept(text, added);
    if (reason) return void (preview = { ok: false, reason });
    draft.forget();
    app.closeDialog();
  }
</script>

{#snippet names(list: string[])}
  <ul>
    {#each list as name (name)}<li><bdi>{name}</bdi></li>{/each}
  </ul>
{/snippet}

<Dialog onclose={app.closeDialog} title={t('classList.title')} width={50}>
  {#snippet tools()}<DiscardDraftButton {draft} />{/snippet}
  <form class="stack" {onsubmit}>
    <label class="muted" for="class-list">{t('classList.about')}</label>
    <div class="sides">
      <textarea id="class-list" dir="auto" maxlength="100000" data-default-focus bind:value={draft.typed.text}
      ></textarea>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
      <div class="scrolls stack" role="group" aria-label={t('classList.preview')} tabindex="0">
        {#if preview?.ok === false}<p class="problem" role="alert">{say(preview.reason)}</p>{/if}
        {#if added.length > 0}{@render names(added)}{/if}
        {#if alreadyHere.length > 0}
          <p class="muted">{t('classList.alreadyHere')}</p>
          {@render names(alreadyHere)}
        {/if}
      </div>
    </div>
    <button class="button primary large" disabled={added.length === 0}>
      {t(action, { count: added.length })}
    </button>
  </form>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: 22rem / repeat(2, minmax(0, 1fr));
    gap: 1.2rem;
  }
  .scrolls {
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  li {
    max-width: 100%;
    padding: 0.15rem 0.7rem;
    border-radius: 1rem;
    background: var(--veil-strong);
  }
</style>
