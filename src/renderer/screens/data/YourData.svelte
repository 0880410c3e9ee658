<!--
  The "Your data" part of Settings. It exports and imports everything that is stored, and opens the backups and Recently
  deleted. An import and a backup are both previewed in MergeDialog before anything changes.
-->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import History from '@lucide/svelte/icons/history';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Upload from '@lucide/svelte/icons/upload';
  import type { Exported } from '../../../contract/replies';
  import { message, type Message } from '../../../messages/message';
  import { app } from '../../state/app.svelte';
  import { previewMerge } from '../../state/stored-data';
  import { say, t } from '../../words/words.svelte';
  import ShortList from './ShortList.svelte';

  let exported: Exported | null = $state.raw(null);
  let problem: Message | null = $state.raw(null);

  async function exportData(): Promise<void> {
    const reply = await window.api.call('exportData');
    [exported, problem] = reply.ok ? [reply.value, null] : [null, reply.reason];
  }

  async function importData(): Promise<void> {
    exported = null;
    problem = await previewMerge();
  }
</script>

<section class="stack">
  <h3 class="eyebrow">{t('transfer.title')}</h3>
  <div class="row">
    <button class="button" onclick={exportData}><Upload />{t('transfer.export')}</button>
    <button class="button" onclick={importData}><Download />{t('transfer.import')}</button>
    <button class="button" onclick={() => (app.dialog = { name: 'backups' })}>
      <History />{t('backups.title')}
    </button>
    <button class="button" onclick={() => (app.dialog = { name: 'recently-deleted' })}>
      <Trash />{t('bin.title')}
    </button>
  </div>
  <div role="status">
    <p class={problem || exported?.isWhole === false ? 'problem' : 'muted'}>
      {say(problem ?? exported?.outcome ?? message('transfer.about'))}
    </p>
    {#if exported && exported.leftOut.count > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <div class="scrolls" tabindex="0"><ShortList title={t('merge.leftOut')} {...exported.leftOut} /></div>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
  }
  .row {
    flex-wrap: wrap;
  }
  p {
    overflow-wrap: anywhere;
  }
  .scrolls {
    max-height: 4.6rem;
    margin-top: 0.4rem;
    font-size: 1rem;
  }
</style>
