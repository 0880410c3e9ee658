<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { Level } from '../../engine/millionaire/options';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Field from '../controls/Field.svelte';
  import { app } from '../shell/app.svelte';
  import { LEVEL_CHOICES } from '../shell/setups';

  const { mode } = app.lobby.player.remembered.millionaire;
  let level: Level = $state(mode === 'classic' ? 'standard' : mode);
  let seed = $state('');
  let problem: string | null = $state(null);
  let saved = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    saved = '';
    const reply = await window.api.call('saveWorksheet', { level, seed });
    problem = reply.ok ? null : reply.reason;
    if (reply.ok && reply.value) saved = `Saved ${reply.value.fileName}.`;
  }
</script>

<Dialog title="Worksheet" width={38}>
  <form class="stack" {onsubmit}>
    <p class="muted">
      A game on paper, with its code for playing it here. The worked answers have a page of their own.
    </p>
    <Choice label="Level" options={LEVEL_CHOICES} bind:value={level} />
    <Field label="Seed" placeholder="Random" bind:value={seed} bind:problem />
    <button class="button primary large" data-lead><Printer />Save as PDF…</button>
    <p role="status">{saved}</p>
  </form>
</Dialog>

<style>
  [role='status'] {
    overflow-wrap: anywhere;

    &:empty {
      margin-top: -1rem;
    }
  }
</style>
