<!--
  The result of a finished solo game: the winnings, what the player gained, their rank, and what to do next. The parts
  that differ between shows come from the show's `ShowUi`.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Library from '@lucide/svelte/icons/library-big';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount, untrack } from 'svelte';
  import type { GameResult, ShownGame } from '../../../contract/replies';
  import { duration } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import Confetti from '../../art/Confetti.svelte';
  import BigButton from '../../controls/BigButton.svelte';
  import Figure from '../../controls/Figure.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import More from '../../controls/More.svelte';
  import { app } from '../../state/app.svelte';
  import { openReview, startGame } from '../../state/games.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import { readerFor } from '../../state/read-aloud';
  import Frame from '../../frame/Frame.svelte';
  import { nameOf, titlesOf } from '../../words/names';
  import { uiOf } from '../../shows/table';
  import Maths from '../../words/Maths.svelte';
  import { say, t } from '../../words/words.svelte';
  import BothHalves from './BothHalves.svelte';
  import { outcomeOf } from './bill-story';
  import Cheque from './Cheque.svelte';
  import CurtainCall from './CurtainCall.svelte';
  import { wordsForBadge, wordsForGains } from './gains';
  import Gains from './Gains.svelte';

  const { game, result }: { game: ShownGame; result: GameResult } = $props();
  const bill = $derived(game.bill && { prize: game.bill.prize ?? 0, winnings: result.winnings ?? 0 });
  const { Path, ResultActions, recap, farewell } = $derived(uiOf(game.show));
  const { headline, mainFigure, story, isJackpot, hasNoScore } = $derived({
    ...recap(game.view),
    ...(bill && { story: outcomeOf(bill.prize, bill.winnings) }),
  });
  const isForMoney = $derived(game.kind !== 'practice');
  const gains = $derived(wordsForGains(result.gains, nameOf(game)));
  const newBadge = $derived(result.newBadges.at(-1));
  const gained = $derived([
    ...(newBadge ? [wordsForBadge(newBadge)] : []),
    ...gains.map(({ words }) => words),
  ]);
  const hasWon = $derived(result.winnings !== 0);
  let showsMore = $state(false);
  let isCopied = $state(false);

  const standing = $derived.by(() => {
    const { rank, overallRank } = result;
    if (game.kind === 'practice') return message('standing.packPractice');
    if (bill && !result.hasTable) return message('bill.short');
    if (game.prizes && !bill) return message('standing.otherPrizes');
    if (game.kind !== 'random') return message(`standing.${game.kind}`);
    if (!result.hasTable)
      return message(game.variant === 'millionaire/topics' ? 'standing.noTable' : 'night.noTopTen');
    if (!hasWon) return message('standing.nothing');
    if (rank === null) return message('standing.outside');
    const hasRivals = app.lobby.players.length > 1;
    return hasRivals && overallRank
      ? message('standing.overall', { rank, overallRank })
      : message('standing.own', { rank });
  });

  untrack(() => readerFor(game)).readWhileShown(() => ({
    lines: [
      headline,
      ...(hasWon || !isForMoney ? [message('game.youGot', { winnings: mainFigure })] : []),
      ...(hasNoScore ? [story] : []),
      ...gained,
    ],
  }));

  onMount(() => {
    app.announce(
      headline,
      hasNoScore ? story : message('game.youGot', { winnings: mainFigure }),
      ...gained,
      standing,
    );
    if (hasWon) app.cue(isJackpot ? 'win' : 'right');
  });

  const againLabel = $derived(t(game.kind === 'daily' ? 'result.playNew' : 'result.playAgain'));
  const playAgain = (): Promise<void> => startGame({ from: 'again', gameId: game.id });

  async function copy(): Promise<void> {
    const reply = await window.api.call('copyResult', { gameId: game.id });
    isCopied = reply.ok;
    app.announce(reply.ok ? message('result.copiedAloud') : reply.reason);
  }

  function showScores(): Promise<void> {
    return app.go({ name: 'scores', choice: bill ? 'bill' : game });
  }
</script>

<Frame {...titlesOf(game)}>
  <section class="result" aria-label={t('result.title')}>
    <CurtainCall
      farewell={farewell(game.view, game.id)}
      outcome={isJackpot ? 'jackpot' : hasWon ? 'won' : 'nothing'}
    >
      <div class={['headline', { shining: hasWon }]}>
        <h2>{say(headline)}</h2>
        {#if isJackpot}
          <Cheque name={app.lobby.player.name} amount={say(mainFigure)} />
        {:else}
          <p class={['winnings', { money: hasWon }]}>
            <Fitted largest={hasNoScore ? 4.6 : 8}>{say(mainFigure)}</Fitted>
          </p>
        {/if}
        <p class="story"><Maths line={story} /></p>
      </div>
      <Gains {gains} {newBadge} />
    </CurtainCall>
    <div class="path">
      {#if bill}<BothHalves {game} {...bill} />{:else}<Path view={game.view} />{/if}
    </div>
    <div class="row small-print">
      <p class="row rank"><Trophy />{say(standing)}</p>
      <div class="row">
        <dl class="row selectable">
          <Figure label={t('result.playingTime')} value={duration(result.playingMs)} />
          {#if game.kind === 'daily' || (!isForMoney && app.lobby.streak > 0)}
            <Figure label={t('result.streak')} value={message('result.days', { days: app.lobby.streak })} />
          {/if}
          {#if showsMore}
            {#if result.seed !== null && result.hasTable && !game.pack}<Figure
                label={t('label.seed')}
                value={result.seed}
              />{/if}
            <Figure label={t('code.label')} value={result.code ?? message('result.codeTomorrow')} />
          {/if}
        </dl>
        {#if result.code || (result.seed === null && !bill)}<More bind:isOpen={showsMore} />{/if}
        {#if isForMoney}
          <button class="button quiet" onclick={copy}>
            {#if isCopied}<Check />{t('result.copied')}{:else}<Copy />{t('result.copy')}{/if}
          </button>
        {/if}
      </div>
    </div>
    <div class="row">
      {#if game.audience === 'starter'}
        <BigButton label={againLabel} data-default-focus onclick={playAgain}>
          <Play fill="currentColor" />
        </BigButton>
      {:else}
        <button class="button primary large" data-default-focus onclick={playAgain}>
          <RotateCcw />{againLabel}
        </button>
      {/if}
      <button class="button large" onclick={() => openReview(game.id, 1)}>
        <ListChecks />{t('action.review')}
      </button>
      <ResultActions {game} />
      {#if isForMoney && result.hasTable}
        <button class="button large" onclick={showScores}><Trophy />{t('scores.title')}</button>
      {:else if game.pack}
        <button class="button large" onclick={() => app.go({ name: 'questions', packId: game.pack?.id })}>
          <Library />{t('packs.title')}
        </button>
      {:else if !game.prizes}
        <button class="button large" onclick={() => runMenuCommand('progress')}>
          <Grid />{t('progress.title')}
        </button>
      {/if}
    </div>
  </section>
  {#if isJackpot && !app.isStill}<Confetti />{/if}
</Frame>

<style>
  .result {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.9rem;
    justify-items: center;
  }
  .headline {
    width: 100%;
    text-align: center;
    animation: pop 0.5s var(--ease);
  }
  .shining {
    background: radial-gradient(closest-side, color-mix(in srgb, var(--glow) 40%, transparent), transparent);
  }
  h2 {
    font-size: 2.4rem;
  }
  .winnings {
    display: flex;
    height: 9rem;
    font-weight: 750;
    letter-spacing: 0.015em;
  }
  .story {
    font-size: 1.4rem;
  }
  .path {
    width: 54rem;
  }
  .small-print {
    flex-wrap: wrap;
    gap: 0 1.6rem;
    justify-content: center;
  }
  .rank {
    font-size: 1.3rem;
    font-weight: 550;
  }
  dl {
    --figure-size: 1.1rem;
    gap: 1.6rem;

    > :global(div) {
      display: flex;
      gap: 0.5rem;
      align-items: baseline;
    }
  }
</style>
