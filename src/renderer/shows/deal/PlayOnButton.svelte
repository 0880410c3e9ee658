<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import type { ShownGame } from '../../../contract/replies';
  import type { DealView } from '../../../engine/deal/view';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  const { game }: { game: ShownGame<DealView> } = $props();

  async function playOn(): Promise<void> {
    const view = await app.accept(window.api.call('playOn', { gameId: game.id, moves: [] }));
    if (view) app.enter({ name: 'board', game: { ...game, view } });
  }
</script>

{#if game.view.ending?.kind === 'deal' && game.view.round < game.view.rounds}
  <button class="button large" onclick={playOn}><FastForward />{t('playOn.action')}</button>
{/if}
