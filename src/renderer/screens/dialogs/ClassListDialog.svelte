<script lang="ts">
  import type { Reply } from '../../../contract/calls';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../shell/app.svelte';
  import { say, t } from '../../words/words.svelte';

  let text = $state('');
  let preview = $state.raw<Reply<'previewClass'> | null>(null);
  const { added, alreadyHere } = $derived(preview?.ok ? preview.value : { added: [], alreadyHere: [] });

  async function read(): Promise<void> {
    preview = text.trim() ? await window.api.call('previewClass', { text }) : null;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reason = await app.update(window.api.call('addClass', { text }));
    if (reason) preview = { ok: false, reason };
    else app.closeDialog();
  }
</script>

{#snippet names(list: string[])}
  <ul>
    {#each list as name (name)}<li><bdi>{name}</bdi></li>{/each}
  </ul>
{/snippet}

<Dialog onclose={app.closeDialog} title={t('classList.title')} width={50}>
  <form class="stack" {onsubmit}>
    <label class="muted" for="class-list">{t('classList.about')}</label>
    <div class="sides">
      <textarea id="class-list" dir="auto" maxlength="100000" data-lead bind:value={text} oninput={read}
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
      {t('classList.add', { count: added.length })}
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
