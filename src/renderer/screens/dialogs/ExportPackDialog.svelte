<script lang="ts">
  import { onMount } from 'svelte';
  import { WRITTEN_FORMATS, type WrittenFormat } from '../../../contract/packs';
  import { MOST_FILE_BYTES_WITH_PICTURES } from '../../../engine/questions/packs/pack';
  import { message, type Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { sayAll, t } from '../../words/words.svelte';

  /** With no `packId`, the dialog saves the empty template. */
  const { packId }: { packId?: string } = $props();
  let outcome: { ok: boolean; text: Message[] } | null = $state.raw(null);

  const noteId = $props.id();
  let pictures = $state(0);

  onMount(async () => {
    if (packId) pictures = (await app.accept(window.api.call('countPackPictures', { packId })))?.held ?? 0;
  });

  async function save(format: WrittenFormat): Promise<void> {
    const reply = await window.api.call('exportPack', { packId, format });
    if (!reply.ok) outcome = { ok: false, text: [reply.reason] };
    if (!reply.ok || !reply.value) return;
    const { fileName, missingPictures, bytes } = reply.value;
    const [first] = missingPictures;
    const warnings = first
      ? [message('packs.picturesMissing', { count: missingPictures.length, first })]
      : [];
    if (bytes > MOST_FILE_BYTES_WITH_PICTURES)
      warnings.unshift(
        message('packs.tooLargeToImport', { megabytes: MOST_FILE_BYTES_WITH_PICTURES / 2 ** 20 }),
      );
    outcome = { ok: warnings.length === 0, text: [message('file.saved', { file: fileName }), ...warnings] };
  }
</script>

<Dialog onclose={app.closeDialog} title={t(packId ? 'packs.exportTitle' : 'packs.template')} width={38}>
  <p class="muted">{t(packId ? 'packs.exportAbout' : 'packs.templateAbout')}</p>
  <div class="row">
    {#each WRITTEN_FORMATS as format, index (format)}
      <button
        class={['button large', { primary: index === 0 }]}
        aria-describedby={format === 'csv' && pictures > 0 ? noteId : undefined}
        data-default-focus
        onclick={() => save(format)}
      >
        {t(`packs.format.${format}`)}
      </button>
    {/each}
  </div>
  {#if pictures > 0}<p id={noteId} class="muted">{t('packs.csvHasNoPictures', { count: pictures })}</p>{/if}
  <p class={{ problem: outcome?.ok === false }} role="status">{outcome && sayAll(outcome.text)}</p>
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
