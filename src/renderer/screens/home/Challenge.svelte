<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar-days';
  import Check from '@lucide/svelte/icons/circle-check';
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import { SHOW_IDS } from '../../../engine/show-ids';
  import { dayOf, money } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import { app } from '../../shell/app.svelte';
  import { say, t } from '../../words/words.svelte';

  const { today, finishedToday, openGames, streak } = $derived(app.lobby);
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
    {const isOpen = $derived(openGames.some((game) => game.show === show && game.challengeDate === today))}
    <button
      class="button"
      data-show={show}
      onclick={() => (finished ? app.showGame(finished.gameId) : app.start({ from: 'challenge', show }))}
    >
      {#if finished}
        <Check />{say(name)} <span class="money">{say(money(show, finished.winnings))}</span>
      {:else}
        <Play />{say(isOpen ? message('challenge.continue', { show: name }) : name)}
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
