<!-- The player's finished games at one show or in Practice, a page at a time. A show also has totals and a chart. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import type { HistoryList, HistoryPage } from '../../../contract/replies';
  import { SHOW_IDS } from '../../../engine/show-ids';
  import { dateAt, money } from '../../../messages/figures';
  import { message, type Message } from '../../../messages/message';
  import { variantName } from '../../../messages/variant-name';
  import Disc from '../../art/Disc.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Empty from '../../controls/Empty.svelte';
  import Pager from '../../controls/Pager.svelte';
  import { app } from '../../state/app.svelte';
  import { openReview, startGame } from '../../state/games.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { pictureOfVariant } from '../../pickers/game-kinds';
  import ShowArt from '../../shows/ShowArt.svelte';
  import { nameOf, SHOW_CHOICES } from '../../words/names';
  import { say, t } from '../../words/words.svelte';
  import ScoreTabs from '../scores/ScoreTabs.svelte';
  import Statistics from './Statistics.svelte';
  import '../../styles/strips.css';

  let history: HistoryPage | null = $state.raw(null);
  const { list, hasPractised, hasBills, page, pages, games } = $derived.by(
    () =>
      history ?? { list: SHOW_IDS[0], hasPractised: false, hasBills: false, page: 0, pages: 0, games: [] },
  );
  const isPractice = $derived(list === 'practice');
  const show = $derived(list === 'practice' || list === 'bill' ? SHOW_IDS[0] : list);
  const lists: (readonly [HistoryList, Message])[] = $derived([
    ...SHOW_CHOICES,
    ...(hasBills ? [['bill', message('bill.name')] as const] : []),
    ...(hasPractised ? [['practice', message('millionaire/adaptive.name')] as const] : []),
  ]);

  async function turnTo(place?: { list: HistoryList; page: number }): Promise<void> {
    history = await app.accept(window.api.call('history', place));
  }

  void turnTo();
</script>

<Frame title={t('scores.title')}>
  {#snippet tools()}<ScoreTabs page="history" />{/snippet}
  <section class="panel lit" data-show={show} aria-label={t('history.pastGames')}>
    <div class="row spread top">
      <Choice
        label={t('label.show')}
        hideLabel
        options={lists}
        bind:value={() => list, (next) => turnTo({ list: next, page: 0 })}
      />
      <Pager
        {pages}
        backLabel={t('history.newer')}
        onLabel={t('history.older')}
        bind:page={() => page, (next) => turnTo({ list, page: next })}
      />
    </div>
    {#if history && games.length > 0}
      {#if list !== 'practice'}<Statistics {list} games={history.count} charted={history.latestRanked} />{/if}
      <table class={['strips', { wide: isPractice }]}>
        <thead class="unseen">
          <tr>
            <th>{t('history.game')}</th>
            <th>{t(isPractice ? 'outcome.right' : 'label.winnings')}</th>
            <th>{t('action.review')}</th>
          </tr>
        </thead>
        <tbody>
          {#each games as game (game.id)}
            <tr>
              <td class="row game">
                <Disc picture={pictureOfVariant((game.bill ?? game).variant)} />
                <div>
                  <bdi>{say(game.bill ? variantName(game.bill.variant) : nameOf(game))}</bdi>
                  <small class="muted">
                    {say(dateAt(game.finishedAt))}
                    {#if game.kind === 'chosen' || game.kind === 'daily'}· {t(`history.${game.kind}`)}{/if}
                    {#if game.bill}· {t('bill.from', { prize: money(show, game.bill.prize ?? 0) })}{/if}
                  </small>
                </div>
              </td>
              <td class={['winnings', { money: game.winnings !== 0 }]}>
                <bdi>{say(game.shownWinnings)}</bdi>
              </td>
              <td>
                <button
                  class="button round quiet"
                  aria-label={t('action.review')}
                  title={t('action.review')}
                  onclick={() => openReview(game.id, 1)}
                >
                  <Rewind />
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if history}
      <div class="wide">
        <Empty title={t('history.emptyTitle')} text={t('history.empty', { show: message(`${show}.name`) })}>
          {#snippet art()}<div class="art"><ShowArt {show} /></div>{/snippet}
          <button
            class="button primary large"
            onclick={() => startGame({ from: 'random', setup: app.lobby.shows[show].chosen.setup })}
          >
            <Play fill="currentColor" />{t('action.play')}
          </button>
        </Empty>
      </div>
    {/if}
  </section>
</Frame>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 33rem;
    gap: 0.7rem 1.4rem;
    padding: 0.9rem 1.2rem;
    overflow: clip;
  }
  .top,
  .wide {
    grid-column: 1 / -1;
  }
  .top {
    position: relative;
  }
  .art {
    width: 36rem;
    height: 16rem;
  }
  .game {
    --art-size: 2.2rem;
    flex: 1;

    div {
      min-width: 0;
      font-weight: 600;
      line-height: 1.15;
    }
  }
  small {
    display: block;
    font-size: 0.97rem;
    font-weight: 400;
  }
  .winnings {
    max-width: 45%;
    font-size: 1.4rem;
  }
</style>
