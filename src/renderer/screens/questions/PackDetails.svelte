<!-- The details of one pack, with a button for each thing that can be done with it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import ImageOff from '@lucide/svelte/icons/image-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import Rename from '@lucide/svelte/icons/text-cursor-input';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Upload from '@lucide/svelte/icons/upload';
  import type { PackSummary } from '../../../contract/packs';
  import { FEWEST_QUESTIONS } from '../../../engine/questions/packs/pack';
  import { FULL_GAME } from '../../../engine/questions/question';
  import { message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import { app } from '../../state/app.svelte';
  import { editPack } from './edit-pack';
  import { playPack } from '../../state/games.svelte';
  import { deleteItem } from '../../state/stored-data';
  import { sayAll, t } from '../../words/words.svelte';

  const { pack, search, isDefaultFocus }: { pack: PackSummary; search: string; isDefaultFocus: boolean } =
    $props();
  const { id: packId, questions, playable } = $derived(pack);
  const choice = $derived(app.lobby.shows.millionaire.packs.find((choice) => choice.pack?.id === packId));
  const about = $derived([
    choice
      ? message(playable > FULL_GAME ? 'packs.asksSome' : 'packs.asksAll', { playable, asked: FULL_GAME })
      : message('packs.tooFew', { fewest: FEWEST_QUESTIONS }),
    ...(playable < questions ? [message('packs.unfinished', { count: questions - playable })] : []),
  ]);

  let lackingPictures = $state(0);
  $effect(() => {
    if (playable === questions) lackingPictures = 0;
    else
      void app
        .accept(window.api.call('countPackPictures', { packId }))
        .then((counts) => (lackingPictures = counts?.lacking ?? 0));
  });

  async function duplicate(): Promise<void> {
    const copyId = await app.accept(window.api.call('duplicatePack', { packId }));
    if (copyId) await app.go({ name: 'questions', packId: copyId });
  }

  function remove(): Promise<void> {
    const id = packId;
    return deleteItem({ kind: 'pack', id }, (isBack) =>
      app.go({ name: 'questions', packId: isBack ? id : undefined }),
    );
  }
</script>

<div class="details stack">
  <h2><Fitted largest={3}><span class="title" dir="auto" translate="no">{pack.title}</span></Fitted></h2>
  <p class="muted">{sayAll(about)}</p>
  {#if lackingPictures > 0}
    <button class="button lacking" onclick={() => editPack(packId, '', true)}>
      <ImageOff />{t('packs.lackingPictures', { count: lackingPictures })}
    </button>
  {/if}
  <div class="row">
    <button
      class="button primary large"
      disabled={!choice}
      data-default-focus={isDefaultFocus || undefined}
      onclick={() => playPack(packId, 'pack')}
    >
      <Play fill="currentColor" />{t('action.play')}
    </button>
    <button class="button large" disabled={!choice} onclick={() => playPack(packId, 'pack-practice')}>
      <Dumbbell />{t('packs.practise')}
    </button>
    <button class="button large" disabled={!choice} onclick={() => app.go({ name: 'host', packId })}>
      <Presentation />{t('setUp.hostThis')}
    </button>
  </div>
  <div class="row">
    <button class="button" onclick={() => editPack(packId, search)}><Pencil />{t('packs.edit')}</button>
    <button class="button" disabled={!choice} onclick={() => (app.dialog = { name: 'worksheet', packId })}>
      <Printer />{t('worksheet.title')}
    </button>
    <button class="button" disabled={!choice} onclick={() => app.go({ name: 'scores', choice })}>
      <Trophy />{t('scores.topTen')}
    </button>
    <button class="button" onclick={() => (app.dialog = { name: 'export-pack', packId })}>
      <Upload />{t('transfer.export')}
    </button>
  </div>
  <div class="row lesser">
    <button class="button quiet" onclick={() => (app.dialog = { name: 'rename-pack', pack })}>
      <Rename />{t('players.rename')}
    </button>
    <button class="button quiet" onclick={duplicate}><Copy />{t('packs.duplicate')}</button>
    <button class="button quiet" onclick={remove}>
      <Trash />{t('players.delete')}
    </button>
  </div>
</div>

<style>
  .details {
    gap: 1.3rem;
    justify-content: center;
    height: 100%;
    padding: 1.5rem 2.4rem;
    text-align: center;
  }
  h2 {
    display: flex;
    height: 7.5rem;
    font-weight: 750;
  }
  .title {
    overflow-wrap: anywhere;
  }
  p {
    min-height: 2.6em;
    font-size: 1.2rem;
  }
  .row {
    flex-wrap: wrap;
    justify-content: center;
  }
  .lacking {
    align-self: center;
    margin-top: -0.7rem;
    border-color: var(--sky);
    color: var(--sky);
  }
  .large {
    min-width: 11rem;
  }
  .lesser {
    min-height: 2.7rem;
  }
</style>
