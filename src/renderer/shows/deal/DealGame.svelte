<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import { untrack } from 'svelte';
  import type { ShownGame } from '../../../contract/replies';
  import type { DealView } from '../../../engine/deal/view';
  import { app } from '../../state/app.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { connectToGame } from '../../state/game-connection';
  import { describeGame } from '../../words/names';
  import { say, t } from '../../words/words.svelte';
  import Advisor from './Advisor.svelte';
  import { DealController } from './board/deal-controller.svelte';
  import DealBoard from './board/DealBoard.svelte';
  import { ODDS_KEY } from './board/words';
  import { playOnConnection } from './play-on-connection';

  /** If the game already has a result, the player took a deal and is playing on to see what would have happened. */
  const { game }: { game: ShownGame<DealView> } = $props();
  const controller = untrack(
    () => new DealController(game.result ? playOnConnection(game.id, game.view) : connectToGame(game), app),
  );
</script>

<Frame title={t('deal.name')} subtitle={game.result ? t('playOn.subtitle') : say(describeGame(game))}>
  {#snippet tools()}
    {#if game.view.odds}<button
        class={['button', { primary: controller.showsOdds }]}
        aria-expanded={controller.showsOdds}
        aria-keyshortcuts={ODDS_KEY}
        onclick={() => (controller.showsOdds = !controller.showsOdds)}
      >
        <ChartColumn />{t('odds.title')}<kbd aria-hidden="true">{ODDS_KEY}</kbd>
      </button>{/if}
  {/snippet}
  <DealBoard {controller}>
    {#snippet advisor()}<Advisor gameId={game.id} board={controller.board} />{/snippet}
  </DealBoard>
</Frame>
