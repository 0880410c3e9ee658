<script lang="ts">
  import type { BackupSummary } from '../../../contract/data';
  import { dateAt } from '../../../messages/figures';
  import { message, type Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { previewMerge } from '../../state/stored-data';
  import { say, t } from '../../words/words.svelte';
  import ItemRow from './ItemRow.svelte';

  let backups = $state.raw<BackupSummary[] | null>(null);
  let problem: Message | null = $state.raw(null);
  void app.accept(window.api.call('backups')).then((list) => (backups = list));

  async function giveUp(backup: number): Promise<void> {
    backups = await app.accept(window.api.call('giveUpBackup', { backup }));
  }
</script>

<Dialog onclose={() => (app.dialog = { name: 'settings' })} title={t('backups.title')} width={54}>
  {#if backups}
    <p class="muted">{t(backups.length > 0 ? 'backups.about' : 'backups.none')}</p>
    <ul class="scrolls">
      {#each backups as { number, madeAt, holds, hasMissingWork } (number)}
        {const when = $derived(message('backups.when', { date: dateAt(madeAt), when: madeAt }))}
        <ItemRow
          title={say(when)}
          detail={holds ? t('backups.holds', holds) : t('backups.unreadable')}
          warning={hasMissingWork ? t('backups.missing') : undefined}
        >
          {#if hasMissingWork}<button class="button" onclick={() => giveUp(number)}>
              {t('backups.giveUp')}
            </button>{/if}
          <button
            class={['button', { primary: hasMissingWork }]}
            aria-label={t('backups.openNamed', { backup: when })}
            onclick={async () => (problem = await previewMerge(number))}
          >
            {t('backups.open')}
          </button>
        </ItemRow>
      {/each}
    </ul>
  {/if}
  {#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
</Dialog>

<style>
  ul {
    max-height: 29rem;
  }
</style>
