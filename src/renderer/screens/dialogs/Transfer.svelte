<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import type { Imported } from '../../../contract/replies';
  import { message } from '../../../messages/message';
  import { app } from '../../shell/app.svelte';
  import { say, sayAll, t } from '../../words/words.svelte';

  let outcome = $state.raw({ ok: true, sentences: [message('transfer.about')] });
  let imported: Imported | null = $state.raw(null);

  async function exportData(): Promise<void> {
    const reply = await window.api.call('exportData');
    imported = null;
    if (!reply.ok) outcome = { ok: false, sentences: [reply.reason] };
    else if (reply.value) outcome = { ok: reply.value.isWhole, sentences: [reply.value.outcome] };
  }

  async function importData(): Promise<void> {
    const reply = await window.api.call('importData');
    imported = reply.ok ? reply.value : null;
    if (!reply.ok) outcome = { ok: false, sentences: [reply.reason] };
    if (!imported) return;
    const { players, games, longer, packs, hosted, prizeLists } = imported;
    const more = [
      longer > 0 && message('import.longer', { longer }),
      packs > 0 && message('import.packs', { packs }),
      hosted > 0 && message('import.hosted', { hosted }),
      prizeLists > 0 && message('import.prizeLists', { lists: prizeLists }),
    ].filter((sentence) => sentence !== false);
    outcome = { ok: true, sentences: [message('import.added', { players, games }), ...more] };
    // Whatever is behind this dialog may be out of date now.
    await app.update(window.api.call('leave'));
    app.screen = { name: 'home' };
  }
</script>

<section class="stack">
  <h3 class="eyebrow">{t('transfer.title')}</h3>
  <div class="row">
    <button class="button" onclick={exportData}><Upload />{t('transfer.export')}</button>
    <button class="button" onclick={importData}><Download />{t('transfer.import')}</button>
  </div>
  <div role="status">
    <p class={outcome.ok ? 'muted' : 'problem'}>{sayAll(outcome.sentences)}</p>
    {#if imported && imported.leftOutCount > 0}
      <p class="problem" id="left-out">{t('import.leftOut', { count: imported.leftOutCount })}</p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <ul class="scrolls selectable" tabindex="0" aria-labelledby="left-out">
        {#each imported.leftOut as reason, index (index)}<li>{say(reason)}</li>{/each}
      </ul>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.6rem;
    padding-top: 1rem;
    border-top: var(--hairline) solid var(--veil-strong);
  }
  p,
  li {
    overflow-wrap: anywhere;
  }
  li {
    margin-top: 0.4rem;
  }
  ul {
    max-height: 4.6rem;
    font-size: 1rem;
  }
</style>
