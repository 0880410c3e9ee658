<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import { formatPrize } from '../../engine/money';
  import { SHOW_NAMES, variantName } from '../../engine/names';
  import type { Show } from '../../engine/record';
  import type { PastGame } from '../../preload/replies';
  import Choice from '../controls/Choice.svelte';
  import Empty from '../controls/Empty.svelte';
  import { app } from '../shell/app.svelte';
  import { formatDate } from '../shell/format';
  import Frame from '../shell/Frame.svelte';
  import { rememberedSetup, SHOW_CHOICES } from '../shell/setups';
  import Statistics from './Statistics.svelte';

  const PAGE_SIZE = 10;
  const KIND_NOTES: Partial<Record<PastGame['kind'], string>> = { chosen: 'chosen seed', daily: 'challenge' };

  let all: PastGame[] | null = $state.raw(null);
  let show: Show = $state('millionaire');
  let page = $state(0);
  const games = $derived.by(() => (all ?? []).filter((game) => game.setup.show === show));
  const pages = $derived(Math.ceil(games.length / PAGE_SIZE));
  const rows = $derived(games.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));

  void app.accept(window.api.call('history')).then((history) => {
    all = history;
    show = history?.at(-1)?.setup.show ?? show;
  });
</script>

<Frame title="History">
  <div class="history">
    <div class="row spread">
      <Choice
        label="Show"
        hideLabel
        options={SHOW_CHOICES}
        bind:value={() => show, (next) => ([show, page] = [next, 0])}
      />
      {#if pages > 1}
        <nav class="row" aria-label="Pages" data-repeats>
          <button class="button round" aria-label="Newer games" disabled={page === 0} onclick={() => page--}>
            <ChevronLeft />
          </button>
          <span class="muted">Page {page + 1} of {pages}</span>
          <button
            class="button round"
            aria-label="Older games"
            disabled={page === pages - 1}
            onclick={() => page++}
          >
            <ChevronRight />
          </button>
        </nav>
      {/if}
    </div>
    <section class={['panel', { filled: games.length > 0 }]} data-show={show} aria-label="Past games">
      {#if games.length > 0}
        <Statistics {show} {games} />
        <table>
          <thead>
            <tr>
              <th class="date">Date</th><th>Game</th><th class="numeric winnings">Winnings</th><th
                class="review"
              >
                <span class="unseen">Review</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {#each rows as game (game.id)}
              <tr>
                <td class="muted">{formatDate(game.finishedAt)}</td>
                <td class="game">
                  {variantName(game.setup)}<small class="muted">{KIND_NOTES[game.kind]}</small>
                </td>
                <td class="numeric money">
                  {game.kind === 'practice' ? '–' : formatPrize(show, game.winnings)}
                </td>
                <td class="numeric">
                  <button class="button" onclick={() => app.review(game.id)}>Review</button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if all}
        <Empty
          title="Your story starts here"
          text="Every game of {SHOW_NAMES[show]} that you finish is kept, to step through move by move."
        >
          <button
            class="button primary large"
            onclick={() => app.start({ from: 'random', setup: rememberedSetup(show) })}
          >
            <Play fill="currentColor" />Play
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 35rem;
    gap: 1.5rem;
    padding: 0.6rem 0.9rem 0.6rem 1.6rem;
  }
  table {
    align-self: start;
  }
  tbody tr {
    height: 3.1rem;
  }
  .date {
    width: 8.2rem;
  }
  .winnings {
    width: 9.3rem;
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
