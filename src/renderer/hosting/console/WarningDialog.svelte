<!-- Asks before a step that would make teams miss, because no answer or no mark has been entered for them. -->
<script lang="ts">
  import { listOf } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import type { Warning } from './warnings';

  const { controller, warning }: { controller: ConsoleController; warning: Warning } = $props();
  const teams = $derived(
    controller.hosted.room.seats.filter(({ response }) => response === 'unmarked').map(({ name }) => name),
  );
  const { title, about, stay, go } = $derived(
    warning === 'unmarked'
      ? {
          title: t('unmarked.title', { count: teams.length }),
          about: t('unmarked.about', { teams: listOf(teams, 'conjunction') }),
          stay: t('unmarked.mark'),
          go: t('unmarked.goOn'),
        }
      : {
          title: t('noAnswers.title'),
          about: t('noAnswers.about'),
          stay: t('noAnswers.enter'),
          go: t('noAnswers.reveal'),
        },
  );
  let stopsAsking = $state(false);

  function goOn(): void {
    if (stopsAsking) controller.silenced = [...controller.silenced, warning];
    app.closeDialog();
    void controller.enqueue(() => controller.play({ kind: 'next' }));
  }
</script>

<Dialog onclose={app.closeDialog} {title} width={38}>
  <p>{about}</p>
  <Toggle label={t('noAnswers.stopAsking')} bind:checked={stopsAsking} />
  <div class="row">
    <button class="button primary" data-default-focus onclick={app.closeDialog}>
      {stay}
    </button>
    <button class="button" onclick={goOn}>{go}</button>
  </div>
</Dialog>
