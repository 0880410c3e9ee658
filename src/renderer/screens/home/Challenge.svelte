<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days';
  import Check from '@lucide/svelte/icons/circle-check';
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { dayOf, money } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import { variantName } from '../../../messages/variant-name';
  import { app } from '../../state/app.svelte';
  import { showGame, startGame, whenLevelChosen } from '../../state/games.svelte';
  import { SHOWS } from '../../shows/table';
  import { say, t } from '../../words/words.svelte';

  const { today, finishedToday, openGames, streak, shows, level } = $derived(app.lobby);

  function play(show: Show, isOpen: boolean): void {
    const start = (): Promise<void> => startGame({ from: 'challenge', show });
    if (SHOWS[show].hasLevels && !isOpen) whenLevelChosen(start);
    else void start();
  }
</script>

<section class="panel row" aria-labelledby="challenge">
  <span class="calendar"><Calendar /></span>
  <div class="words">
    <h2 id="challenge">{t('challenge.title')}</h2>
    <p class="muted row">
      {say(dayOf(today))} ·
      {#if streak > 0}<span class="row streak">
          <Flame />{t('challenge.streak', { days: streak })}
        </span>{:else}{t('challenge.forEveryone')}{/if}
    </p>
  </div>
  {#each SHOW_IDS as show (show)}
    {const name = $derived(message(`${show}.name`))}
    {const finished = $derived(finishedToday.find((challenge) => challenge.show === show))}
    {const open = $derived(openGames.find((game) => game.show === show && game.challengeDate === today))}
    {const variant = $derived((finished ?? open)?.variant ?? (level && shows[show].challenge))}
    <button
      class="button"
      data-show={show}
      onclick={() => (finished ? showGame(finished.gameId) : play(show, open !== undefined))}
    >
      {#if finished}<Check />{:else}<Play />{/if}
      <span class="name">
        {say(open ? message('challenge.continue', { show: name }) : name)}
        {#if variant && SHOWS[show].hasLevels}<span class="muted level">
            {say(variantName(variant))}
          </span>{/if}
      </span>
      {#if finished}<span class={{ money: finished.winnings > 0 }}>
          {say(money(show, finished.winnings))}
        </span>{/if}
    </button>
  {/each}
</section>

<style>
  section {
    gap: 0.7rem;
    min-height: 5.3rem;
    padding: 0.3rem 1.1rem;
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
    line-height: 1.15;
  }
  .words .row {
    flex-wrap: wrap;
    gap: 0 0.3rem;
    font-size: 1rem;
    line-height: 1.15;
  }
  .streak {
    color: var(--sky);
    font-weight: 600;
  }
  .name {
    line-height: 1.05;
    text-align: left;
  }
  .level {
    display: block;
    font-size: 0.95rem;
  }
  .button {
    min-width: 10rem;
    height: 3.1rem;
    padding: 0 0.9em;
    border-color: var(--line);

    &:not(:hover) {
      background: var(--raised);
    }
  }
</style>
