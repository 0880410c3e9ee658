<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { message } from '../../../messages/message';
  import { app } from '../../shell/app.svelte';
  import { say, t } from '../../words/words.svelte';

  let outcome = $state.raw({ ok: true, text: message('transfer.about') });

  async function exportData(): Promise<void> {
    const reply = await window.api.call('exportData');
    if (!reply.ok) outcome = { ok: false, text: reply.reason };
    else if (reply.value) outcome = { ok: true, text: message('file.saved', { file: reply.value.fileName }) };
  }

  async function importData(): Promise<void> {
    const reply = await window.api.call('importData');
    if (!reply.ok) outcome = { ok: false, text: reply.reason };
    if (!reply.ok || !reply.value) return;
    outcome = { ok: true, text: message('import.added', reply.value) };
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
  <p class={outcome.ok ? 'muted' : 'problem'} role="status">{say(outcome.text)}</p>
</section>

<style>
  section {
    gap: 0.6rem;
    padding-top: 1rem;
    border-top: var(--hairline) solid var(--veil-strong);
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
