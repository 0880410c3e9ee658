<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { OPERATIONS, TABLES } from '../../../engine/questions/arithmetic/syllabus';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Ticks from '../../controls/Ticks.svelte';
  import { app } from '../../shell/app.svelte';
  import { LEVEL_CHOICES } from '../../shell/names';
  import { t } from '../../words/words.svelte';

  const choice = $state(structuredClone(app.lobby.player.remembered.practice));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const practice = $state.snapshot(choice);
    await app.remember({ practice });
    await app.practise({ ...practice, facts: [] });
  }
</script>

<Dialog onclose={app.closeDialog} title={t('practice.title')} width={42}>
  <form class="stack" {onsubmit}>
    <p class="muted">
      {t('millionaire/practice.about')}
    </p>
    <Choice label={t('label.level')} options={LEVEL_CHOICES} bind:value={choice.level} />
    <Ticks
      label={t('practice.operations')}
      options={OPERATIONS.map((operation) => [operation, message(`operation.${operation}`)] as const)}
      bind:values={choice.operations}
    />
    <Ticks
      label={t('practice.tables')}
      options={TABLES.map((table) => [table, table] as const)}
      bind:values={choice.tables}
    />
    <p class={choice.operations.length > 0 ? 'muted' : 'problem'} role="status">
      {#if choice.operations.length === 0}
        {t('practice.needsOperation')}
      {:else if choice.tables.length === 0}
        {t('practice.followsLevel')}
      {:else}
        {t('practice.keepsToTables')}
      {/if}
    </p>
    <button class="button primary large" data-lead disabled={choice.operations.length === 0}>
      <Play fill="currentColor" />{t('action.start')}
    </button>
  </form>
</Dialog>
