<!--
  The Questions screen: a searchable list of packs, beside the details of the selected one. From here a pack is opened
  in `editor/`, or a file or pasted text is previewed in `import/`.
-->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Sheet from '@lucide/svelte/icons/sheet';
  import { untrack } from 'svelte';
  import Empty from '../../controls/Empty.svelte';
  import Search from '../../controls/Search.svelte';
  import { app } from '../../state/app.svelte';
  import { isPictureFile } from '../../state/dropped-pictures';
  import { editPack } from './edit-pack';
  import Frame from '../../frame/Frame.svelte';
  import { previewClipboard, previewFile, previewPack } from '../../state/importing.svelte';
  import { t } from '../../words/words.svelte';
  import NoPacks from './NoPacks.svelte';
  import PackDetails from './PackDetails.svelte';

  const { initial }: { initial?: string } = $props();
  let wantedId = $state(untrack(() => initial));
  let search = $state('');
  let found: string[] | null = $state.raw(null);
  const packs = $derived(app.lobby.packs.filter(({ id }) => found?.includes(id) ?? true));
  const selected = $derived(packs.find(({ id }) => id === wantedId) ?? packs[0]);

  $effect(() => {
    const text = search.trim();
    void app.lobby.packs;
    if (text)
      void app
        .accept(window.api.call('searchPacks', { text }))
        .then((ids) => (found = search.trim() ? ids : null));
    else found = null;
  });

  async function create(): Promise<void> {
    const packId = await app.accept(window.api.call('newPack'));
    if (packId) await editPack(packId);
  }

  function onpaste({ clipboardData, target }: ClipboardEvent): void {
    if (app.dialog || target instanceof HTMLInputElement) return;
    const file = clipboardData?.files[0];
    // Try the text before the file, because cells copied from a spreadsheet come with an image of them too.
    if (previewClipboard(clipboardData) || !file) return;
    if (isPictureFile(file)) app.problem = { id: 'editor.picture.elsewhere' };
    else void previewFile(file);
  }
</script>

<svelte:document {onpaste} />

{#snippet waysToAdd(large: boolean)}
  <button
    class={['button primary', { large }]}
    data-default-focus={!initial || large || undefined}
    onclick={() => previewPack({ from: 'chosen' })}
  >
    <FileUp />{t('packImport.choose')}
  </button>
  <button class={['button', { large }]} onclick={() => (app.dialog = { name: 'paste' })}>
    <ClipboardPaste />{t('packImport.paste')}
  </button>
  <button class={['button', { large }]} onclick={create}><Plus />{t('packs.new')}</button>
{/snippet}

{#snippet otherWays()}
  <p class="muted">{t('packImport.hint')}</p>
  <button class="button quiet" onclick={() => (app.dialog = { name: 'export-pack' })}>
    <Sheet />{t('packs.template')}
  </button>
{/snippet}

<Frame title={t('packs.title')}>
  {#if app.lobby.packs.length === 0}
    <NoPacks>
      <div class="row">{@render waysToAdd(true)}</div>
      {@render otherWays()}
    </NoPacks>
  {:else}
    <div class="library">
      <div class="row tools">{@render waysToAdd(false)}{@render otherWays()}</div>
      <section class="panel stack list" aria-label={t('packs.all')}>
        <Search label={t('packs.search')} bind:value={search} />
        <div class="scrolls segments" role="radiogroup" aria-label={t('packs.all')}>
          {#each packs as { id, title, questions } (id)}
            <label>
              <input
                type="radio"
                name="pack"
                checked={id === selected?.id}
                onchange={() => (wantedId = id)}
              />
              <bdi translate="no">{title}</bdi>
              <small>{t('packs.count', { questions })}</small>
            </label>
          {/each}
        </div>
      </section>
      <section class="panel" aria-label={t('packs.chosen')}>
        {#if selected}
          {#key selected.id}<PackDetails
              pack={selected}
              search={search.trim()}
              isDefaultFocus={Boolean(initial)}
            />{/key}
        {:else}
          <Empty title={t('packs.noMatchTitle')} text={t('packs.noMatch')} />
        {/if}
      </section>
    </div>
  {/if}
</Frame>

<style>
  .library {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 24rem minmax(0, 1fr);
    gap: 1rem;
  }
  .tools {
    grid-column: 1 / -1;

    p {
      flex: 1;
      font-size: 1rem;
    }
  }
  .list {
    gap: 0.5rem;
    padding: 1rem 0.7rem 0.7rem;

    > :global([role='search']) {
      margin: 0 0.3rem;
    }
  }
  .segments {
    flex-direction: column;
    padding: 0.4rem;
    border: 0;
    border-radius: 0;
    background: none;

    label {
      display: grid;
      flex: none;
      grid-template-columns: minmax(0, 1fr);
      justify-items: start;
      padding: 0.5rem 0.9rem;
      border-radius: var(--radius);
      font-size: 1.25rem;
      line-height: 1.3;
    }
  }
  small {
    font-size: 1rem;
    font-weight: 400;
  }
  label:not(:has(:checked)) small {
    color: var(--muted);
  }
</style>
