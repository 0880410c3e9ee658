<!-- Picks the kind of file for a report. The screen that draws this opens it as the dialog `save-report`. -->
<script lang="ts" module>
  import type { ReportFile } from '../../contract/reports';

  /** The last choice is offered again until the app closes. */
  let lastChoice: ReportFile | null = null;
</script>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Saved } from '../../contract/replies';
  import { PAPERS, REPORT_FORMATS } from '../../contract/worksheet';
  import type { Result } from '../../engine/result';
  import { message, type Message } from '../../messages/message';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';

  const { save }: { save: (file: ReportFile) => Promise<Result<Saved, Message>> } = $props();
  const file: ReportFile = $state(lastChoice ?? { format: 'xlsx', paper: app.usualPaper });
  let problem: Message | null = $state.raw(null);
  let savedAs = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [problem, savedAs, lastChoice] = [null, '', { ...file }];
    const reply = await save({ ...file });
    if (reply.ok) savedAs = reply.value?.fileName ?? '';
    else problem = reply.reason;
  }
</script>

<Dialog onclose={app.closeDialog} title={t('saving.title')} width={42}>
  <form class="stack" {onsubmit}>
    <div class="row spread">
      <Choice
        label={t('saving.kind')}
        options={REPORT_FORMATS.map((format) => [format, message(`saving.${format}`)] as const)}
        bind:value={file.format}
      />
      {#if file.format === 'pdf'}
        <Choice
          label={t('worksheet.paper')}
          options={PAPERS.map((paper) => [paper, message(`worksheet.paper.${paper}`)] as const)}
          bind:value={file.paper}
        />
      {/if}
    </div>
    <p class="muted">{t(`saving.${file.format}.about`)}</p>
    <div class="row outcome">
      {#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
      <p class={{ unseen: problem }} role="status">{savedAs && t('file.saved', { file: savedAs })}</p>
      <button class="button primary large" data-default-focus><Download />{t('saving.save')}</button>
    </div>
  </form>
</Dialog>

<style>
  .outcome p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
