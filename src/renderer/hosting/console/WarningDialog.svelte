<!-- Asks before a step that would make seats miss, because no answer, mark or number has been entered for them. -->
<script lang="ts">
  import { listOf } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { unmarkedIn, type Warning } from './warnings';

  const { controller, warning }: { controller: ConsoleController; warning: Warning } = $props();
  const { title, about, stay, go } = $derived.by(() => {
    const { room, controls } = controller.hosted;
    const unmarked = unmarkedIn(controller.hosted);
    const count = warning === 'unmarked' ? unmarked.length : controls.awaited.length;
    const [enter, reveal] = [t('noAnswers.enter'), t('noAnswers.reveal')];
    if (warning === 'no-answers')
      return { title: t('noAnswers.title'), about: t('noAnswers.about'), stay: enter, go: reveal };
    if (warning === 'no-guesses')
      return {
        title: t('guess.missing', { count }),
        about: t('guess.missingAbout'),
        stay: enter,
        go: reveal,
      };
    const buttons = { stay: t('unmarked.mark'), go: t('unmarked.goOn') };
    // The room may be watching, so pupils are counted and not named.
    if (room.isIndividual)
      return { title: t('marking.unmarked', { count }), about: t('marking.unmarkedAbout'), ...buttons };
    const names = unmarked.map(({ name }) => name);
    const teams = listOf(names, 'conjunction');
    return { title: t('unmarked.title', { count }), about: t('unmarked.about', { teams }), ...buttons };
  });
  let stopsAsking = $state(false);

  function goBack(): void {
    controller.selected = null;
    app.closeDialog();
  }

  function goOn(): void {
    if (stopsAsking) controller.silenced = [...controller.silenced, warning];
    app.closeDialog();
    void controller.enqueue(() => controller.goOn());
  }
</script>

<Dialog onclose={app.closeDialog} {title} width={38}>
  <p>{about}</p>
  <Toggle label={t('noAnswers.stopAsking')} bind:checked={stopsAsking} />
  <div class="row">
    <button class="button primary" data-default-focus onclick={goBack}>
      {stay}
    </button>
    <button class="button" onclick={goOn}>{go}</button>
  </div>
</Dialog>
