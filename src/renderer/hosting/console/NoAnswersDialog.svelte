<!-- This dialog asks first, when a reveal would mark every team wrong, because no answer has been entered. -->
<script lang="ts">
  import Dialog from '../../controls/Dialog.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  let stopsAsking = $state(false);

  function reveal(): void {
    controller.asksBeforeEmptyReveal = !stopsAsking;
    app.closeDialog();
    void controller.enqueue(() => controller.play({ kind: 'next' }));
  }
</script>

<Dialog onclose={app.closeDialog} title={t('noAnswers.title')} width={38}>
  <p>{t('noAnswers.about')}</p>
  <Toggle label={t('noAnswers.stopAsking')} bind:checked={stopsAsking} />
  <div class="row">
    <button class="button primary" data-default-focus onclick={app.closeDialog}>
      {t('noAnswers.enter')}
    </button>
    <button class="button" onclick={reveal}>{t('noAnswers.reveal')}</button>
  </div>
</Dialog>
