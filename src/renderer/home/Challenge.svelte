<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days';
  import Check from '@lucide/svelte/icons/circle-check';
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import { formatPrize } from '../../engine/money';
  import { SHOW_NAMES } from '../../engine/names';
  import { app } from '../shell/app.svelte';
  import { formatDay } from '../shell/format';

  const { today, finishedToday, openGames, streak } = $derived(app.lobby);
</script>

<section class="panel row" aria-labelledby="challenge">
  <span class="calendar"><Calendar /></span>
  <div class="words">
    <h2 id="challenge">Today’s challenge</h2>
    <p class="muted row">
      {formatDay(today)} ·
      {#if streak > 0}<span class="row streak"><Flame />{streak}-day streak</span>{:else}The same game for
        everyone{/if}
    </p>
  </div>
  {#each ['millionaire', 'deal'] as const as show (show)}
    {const finished = $derived(finishedToday.find((challenge) => challenge.show === show))}
    {const isOpen = $derived(
      openGames.some((game) => game.setup.show === show && game.challengeDate === today),
    )}
    <button
      class="button"
      data-show={show}
      onclick={() => (finished ? app.showGame(finished.gameId) : app.start({ from: 'challenge', show }))}
    >
      {#if finished}
        <Check />{SHOW_NAMES[show]} <span class="money">{formatPrize(show, finished.winnings)}</span>
      {:else}
        <Play />{isOpen ? 'Continue' : ''} {SHOW_NAMES[show]}
      {/if}
    </button>
  {/each}
</section>

<style>
  section {
    grid-column: 1 / -1;
    gap: 1rem;
    padding: 1rem 1.6rem;
  }
  .calendar {
    display: flex;
    color: var(--accent);
    font-size: 2rem;
  }
  .words {
    flex: 1;
  }
  h2 {
    font-size: 1.4rem;
  }
  .words .row {
    gap: 0.3rem;
  }
  .streak {
    color: var(--sky);
    font-weight: 600;
  }
  .button {
    min-width: 12rem;
    height: 3.1rem;
    border-color: var(--line);

    &:not(:hover) {
      background: var(--raised);
    }
  }
</style>
