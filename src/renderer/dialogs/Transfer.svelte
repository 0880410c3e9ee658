<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { app } from '../shell/app.svelte';
  import { plural } from '../shell/format';

  let outcome = $state({ ok: true, text: 'One file holds every player and game. Importing only ever adds.' });

  async function exportData(): Promise<void> {
    const reply = await window.api.call('exportData');
    if (!reply.ok) outcome = { ok: false, text: reply.reason };
    else if (reply.value) outcome = { ok: true, text: `Saved ${reply.value.fileName}.` };
  }

  async function importData(): Promise<void> {
    const reply = await window.api.call('importData');
    if (!reply.ok) outcome = { ok: false, text: reply.reason };
    if (!reply.ok || !reply.value) return;
    const { players, games } = reply.value;
    outcome = { ok: true, text: `Added ${plural(players, 'player')} and ${plural(games, 'game')}.` };
    // Whatever is behind this dialog may be out of date now.
    await app.update(window.api.call('leave'));
    app.screen = { name: 'home' };
  }
</script>

<section class="stack">
  <h3 class="eyebrow">Moving to another computer</h3>
  <div class="row">
    <button class="button" onclick={exportData}><Upload />Export…</button>
    <button class="button" onclick={importData}><Download />Import…</button>
  </div>
  <p class={outcome.ok ? 'muted' : 'problem'} role="status">{outcome.text}</p>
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
