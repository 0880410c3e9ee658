<!-- Saves a show's hardest questions as a worksheet. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { Worksheet } from '../../../contract/learning';
  import { MOST_ON_A_SHEET, PAPERS, SHEET_STYLES } from '../../../contract/worksheet';
  import { message, type Message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';

  const { gameId, count }: { gameId: string; count: number } = $props();
  const layout: Pick<Worksheet, 'style' | 'paper'> = $state({ style: 'write-in', paper: app.usualPaper });
  let problem: Message | null = $state.raw(null);
  let saved: Message | null = $state.raw(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [saved, problem] = [null, null];
    const sheet = { ...layout, count: Math.min(count, MOST_ON_A_SHEET), versions: 1, seed: '' };
    const reply = await window.api.call('saveWorksheet', { ...sheet, source: { from: 'show', gameId } });
    if (!reply.ok) problem = reply.reason;
    else if (reply.value)
      saved = message('worksheet.saved', { sheet: reply.value.sheetName, key: reply.value.keyName });
  }
</script>

<Dialog onclose={app.closeDialog} title={t('worksheet.title')} width={44}>
  <form class="stack" {onsubmit}>
    <p>{t('report.worksheetAbout', { count })}</p>
    <div class="row spread">
      <Choice
        label={t('worksheet.style')}
        options={SHEET_STYLES.map((style) => [style, message(`worksheet.style.${style}`)] as const)}
        bind:value={layout.style}
      />
      <Choice
        label={t('worksheet.paper')}
        options={PAPERS.map((paper) => [paper, message(`worksheet.paper.${paper}`)] as const)}
        bind:value={layout.paper}
      />
    </div>
    <div class="row outcome">
      {#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
      <p class={{ muted: !saved, unseen: problem }} role="status">
        {saved ? say(saved) : t('worksheet.keyApart')}
      </p>
      <button class="button primary large" data-default-focus><Printer />{t('worksheet.save')}</button>
    </div>
  </form>
</Dialog>

<style>
  .outcome p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
