<script lang="ts">
  import type { OpenGame } from '../../../contract/replies';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { showGame } from '../../state/games.svelte';
  import { describeGame } from '../../words/names';
  import { say, t } from '../../words/words.svelte';

  const { games }: { games: OpenGame[] } = $props();
</script>

<Dialog onclose={app.closeDialog} title={t('openGames.title')} width={38}>
  <ul class="stack">
    {#each games as game (game.id)}
      <li class="row spread">
        <p>
          <strong>{t(`${game.show}.place`, { place: game.place })}</strong>
          <span class="muted">{say(describeGame(game))}</span>
        </p>
        <button class="button" data-default-focus onclick={() => showGame(game.id)}>
          {t('action.resume')}
        </button>
      </li>
    {/each}
  </ul>
</Dialog>
