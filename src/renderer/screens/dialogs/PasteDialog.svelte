<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { importing, previewClipboard, previewPack } from '../../state/importing.svelte';
  import { t } from '../../words/words.svelte';

  /** A longer text cannot be edited, only replaced, because a box with thousands of rows would freeze the window. */
  const LONGEST_EDITED = 50_000;

  const { text, html } = $derived(importing.pasted);
  const isLong = $derived(text.length > LONGEST_EDITED);

  /** The text from last time is selected when the dialog opens, so that a new paste replaces it. */
  const selectAll = (box: HTMLTextAreaElement): void => box.select();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void previewPack({ from: 'pasted', text, html });
  }

  /** A paste that replaces everything goes straight to the preview. */
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const isAll = isLong || (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
    if (isAll && previewClipboard(event.clipboardData)) event.preventDefault();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('packImport.pasteTitle')} width={44}>
  <form class="stack" {onsubmit}>
    <label class="muted" for="pasted">{t('packImport.pasteAbout')}</label>
    <textarea
      id="pasted"
      rows="9"
      dir="auto"
      translate="no"
      placeholder={t('packImport.pasteExample')}
      readonly={isLong}
      data-default-focus
      {@attach selectAll}
      {onpaste}
      bind:value={() => text.slice(0, LONGEST_EDITED), (typed) => (importing.pasted = { text: typed })}
    ></textarea>
    {#if isLong || html}
      <p class="muted">{t(isLong ? 'packImport.pasteLong' : 'packImport.pasteFormatted')}</p>
    {/if}
    <div class="row">
      <button class="button primary large" disabled={!text.trim()}>{t('action.continue')}</button>
      {#if text}
        <button type="button" class="button large" onclick={() => (importing.pasted = { text: '' })}>
          {t('packImport.pasteClear')}
        </button>
      {/if}
    </div>
  </form>
</Dialog>

<style>
  .primary {
    flex: 1;
  }
</style>
