<script lang="ts">
  import type { Source } from '../../../contract/calls';
  import type { OpenGame } from '../../../contract/replies';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { showGame, startGame } from '../../state/games.svelte';
  import { describeGame } from '../../words/names';
  import { t } from '../../words/words.svelte';

  const { source, inTheWay }: { source: Source; inTheWay: OpenGame } = $props();
</script>

<Dialog onclose={app.closeDialog} title={t('startOver.title')}>
  <p>
    {t(`${inTheWay.show}.unfinished`, { place: inTheWay.place, game: describeGame(inTheWay) })}
  </p>
  <div class="row">
    <button class="button primary" data-default-focus onclick={() => showGame(inTheWay.id)}>
      {t('startOver.resume')}
    </button>
    <button class="button danger" onclick={() => startGame(source, inTheWay.id)}>
      {t('startOver.confirm')}
    </button>
  </div>
</Dialog>
