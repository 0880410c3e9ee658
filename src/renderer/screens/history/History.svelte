<!-- The player's finished games at one show or in Practice, a page at a time. A show also has totals and a chart. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { HistoryList, HistoryPage } from '../../../contract/replies';
  import { SHOW_IDS } from '../../../engine/show-ids';
  import { dateAt } from '../../../messages/figures';
  import { message, type Message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Empty from '../../controls/Empty.svelte';
  import Pager from '../../controls/Pager.svelte';
  import { app } from '../../state/app.svelte';
  import { openReview, startGame } from '../../state/games.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { nameOf, SHOW_CHOICES } from '../../words/names';
  import { say, t } from '../../words/words.svelte';
  import ScoreTabs from '../scores/ScoreTabs.svelte';
  import Statistics from './Statistics.svelte';

  let history: HistoryPage | null = $state.raw(null);
  const { list, hasPractised, page, pages, games } = $derived.by(
    () => history ?? { list: SHOW_IDS[0], hasPractised: false, page: 0, pages: 0, games: [] },
  );
  const isPractice = $derived(list === 'practice');
  const show = $derived(list === 'practice' ? SHOW_IDS[0] : list);
  const lists: (readonly [HistoryList, Message])[] = $derived(
    hasPractised ? [...SHOW_CHOICES, ['practice', message('millionaire/adaptive.name')]] : SHOW_CHOICES,
  );

  async function turnTo(place?: { list: HistoryList; page: number }): Promise<void> {
    history = await app.accept(window.api.call('history', place));
  }

  void turnTo();
</script>

<Frame title={t('scores.title')}>
  {#snippet tools()}<ScoreTabs page="history" />{/snippet}
  <div class="history">
    <div class="row spread">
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
    <section
      class={['panel', { filled: games.length > 0, practice: isPractice }]}
      data-show={show}
      aria-label={t('history.pastGames')}
    >
      {#if history && games.length > 0}
        {#if !isPractice}<Statistics {show} games={history.count} charted={history.latestRanked} />{/if}
        <table>
          <thead>
            <tr>
              <th class="date">{t('label.date')}</th><th>{t('history.game')}</th><th class="numeric winnings">
                {t(isPractice ? 'outcome.right' : 'label.winnings')}
              </th><th class="review">
                <span class="unseen">{t('action.review')}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {#each games as game (game.id)}
              <tr>
                <td class="muted">{say(dateAt(game.finishedAt))}</td>
                <td class="game">
                  <bdi>{say(nameOf(game))}</bdi><small class="muted">
                    {game.kind === 'chosen' || game.kind === 'daily' ? t(`history.${game.kind}`) : ''}
                  </small>
                </td>
                <td class={['numeric', { money: game.winnings !== 0 }]}>
                  <bdi>{say(game.shownWinnings)}</bdi>
                </td>
                <td class="numeric">
                  <button class="button" onclick={() => openReview(game.id)}>{t('action.review')}</button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if history}
        <Empty title={t('history.emptyTitle')} text={t('history.empty', { show: message(`${show}.name`) })}>
          <button
            class="button primary large"
            onclick={() => startGame({ from: 'random', setup: app.lobby.shows[show].chosen.setup })}
          >
            <Play fill="currentColor" />{t('action.play')}
          </button>
        </Empty>
      {/if}
    </section>
  </div>
</Frame>

<style>
  .history {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
  }
  .filled {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 38rem;
    gap: 1.5rem;
    padding: 0.6rem 0.9rem 0.6rem 1.6rem;
  }
  .practice {
    grid-template-columns: minmax(0, 1fr);
  }
  table {
    align-self: start;
  }
  tbody tr {
    height: 3.1rem;
  }
  .date {
    width: 9.8rem;
  }
  .winnings {
    width: 10rem;
  }
  .review {
    width: 7rem;
  }
  .game {
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.95rem;
  }
  td .button {
    height: 2.2rem;
    font-size: 1rem;
  }
</style>
