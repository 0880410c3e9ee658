<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import { untrack } from 'svelte';
  import type { ShownGame } from '../../../contract/replies';
  import type { DealView } from '../../../engine/deal/view';
  import { app } from '../../shell/app.svelte';
  import Frame from '../../shell/Frame.svelte';
  import { liveLink } from '../../shell/live-link';
  import { describeGame } from '../../shell/names';
  import { say, t } from '../../words/words.svelte';
  import Advisor from './Advisor.svelte';
  import { DealDirector } from './board/deal-director.svelte';
  import DealBoard from './board/DealBoard.svelte';
  import { ODDS_KEY } from './board/words';
  import { playOnLink } from './play-on-link';

  /** A game that already has its result is being played on. */
  const { game }: { game: ShownGame<DealView> } = $props();
  const director = untrack(
    () => new DealDirector(game.result ? playOnLink(game.id, game.view) : liveLink(game), app),
  );
</script>

<Frame title={t('deal.name')} subtitle={game.result ? t('playOn.subtitle') : say(describeGame(game))}>
  {#snippet tools()}
    {#if game.view.odds}<button
        class={['button', { primary: director.showsOdds }]}
        aria-expanded={director.showsOdds}
        aria-keyshortcuts={ODDS_KEY}
        onclick={() => (director.showsOdds = !director.showsOdds)}
      >
        <ChartColumn />{t('odds.title')}<kbd aria-hidden="true">{ODDS_KEY}</kbd>
      </button>{/if}
  {/snippet}
  <DealBoard {director}>
    {#snippet advisor()}<Advisor gameId={game.id} board={director.board} />{/snippet}
  </DealBoard>
</Frame>
