<script lang="ts">
  import { WRITTEN_FORMATS, type WrittenFormat } from '../../../contract/packs';
  import { message, type Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';

  /** With no `packId`, the dialog saves the empty template. */
  const { packId }: { packId?: string } = $props();
  let outcome: { ok: boolean; text: Message } | null = $state.raw(null);

  async function save(format: WrittenFormat): Promise<void> {
    const reply = await window.api.call('exportPack', { packId, format });
    if (!reply.ok) outcome = { ok: false, text: reply.reason };
    else if (reply.value) outcome = { ok: true, text: message('file.saved', { file: reply.value.fileName }) };
  }
</script>

<Dialog onclose={app.closeDialog} title={t(packId ? 'packs.exportTitle' : 'packs.template')} width={38}>
  <p class="muted">{t(packId ? 'packs.exportAbout' : 'packs.templateAbout')}</p>
  <div class="row">
    {#each WRITTEN_FORMATS as format, index (format)}
      <button
        class={['button large', { primary: index === 0 }]}
        data-default-focus
        onclick={() => save(format)}
      >
        {t(`packs.format.${format}`)}
      </button>
    {/each}
  </div>
  <p class={{ problem: outcome?.ok === false }} role="status">{outcome && say(outcome.text)}</p>
</Dialog>

<style>
  .button {
    flex: 1;
  }
  [role='status'] {
    overflow-wrap: anywhere;

    &:empty {
      margin-top: -1rem;
    }
  }
</style>
