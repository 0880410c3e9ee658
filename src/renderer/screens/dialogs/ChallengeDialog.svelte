<!-- Today's challenge at each show: to play, to carry on with, or to look back at. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check';
  import Flame from '@lucide/svelte/icons/flame';
  import Play from '@lucide/svelte/icons/play';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { dayOf, money, purseOf } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import { variantName } from '../../../messages/variant-name';
  import Dialog from '../../controls/Dialog.svelte';
  import ShowArt from '../../shows/ShowArt.svelte';
  import { SHOWS } from '../../shows/table';
  import { app } from '../../state/app.svelte';
  import { showGame, startGame, whenLevelChosen } from '../../state/games.svelte';
  import { say, t } from '../../words/words.svelte';

  const { today, finishedToday, openGames, streak, shows, level } = $derived(app.lobby);

  function play(show: Show, isOpen: boolean): void {
    const start = (): Promise<void> => startGame({ from: 'challenge', show });
    if (SHOWS[show].hasLevels && !isOpen) whenLevelChosen(start);
    else void start();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('challenge.title')} width={54}>
  {#snippet tools()}
    {#if streak > 0}<span class="row streak"><Flame />{t('challenge.streak', { days: streak })}</span>{/if}
  {/snippet}
  <div class="row">
    {#each SHOW_IDS as show (show)}
      {const name = $derived(message(`${show}.name`))}
      {const finished = $derived(finishedToday.find((challenge) => challenge.show === show))}
      {const open = $derived(openGames.find((game) => game.show === show && game.challengeDate === today))}
      {const variant = $derived((finished ?? open)?.variant ?? (level && shows[show].challenge))}
      <button
        class="panel"
        data-show={show}
        data-default-focus={!finished || undefined}
        onclick={() => (finished ? showGame(finished.gameId) : play(show, open !== undefined))}
      >
        <span class="art"><ShowArt {show} /></span>
        <strong>{say(open ? message('challenge.continue', { show: name }) : name)}</strong>
        <span class="muted level">{variant && SHOWS[show].hasLevels ? say(variantName(variant)) : ''}</span>
        {#if finished}
          <span class={['row outcome', { money: finished.winnings > 0 }]}>
            <Check />{say(money(purseOf(show, finished.variant), finished.winnings))}
          </span>
        {:else}
          <span class="row outcome go"><Play fill="currentColor" /></span>
        {/if}
      </button>
    {/each}
  </div>
  <p class="muted">{say(dayOf(today))} · {t('challenge.forEveryone')}</p>
</Dialog>

<style>
  .streak {
    gap: 0.3rem;
    color: var(--paint-orange);
    font-size: 1.3rem;
    font-weight: 650;
  }
  button {
    display: grid;
    flex: 1;
    justify-items: center;
    padding: 1.4rem 0.6rem;
    overflow: hidden;
    background: linear-gradient(var(--wall), var(--panel) 70%);

    &:hover {
      border-color: var(--text);
    }
  }
  .art {
    width: 100%;
    height: 10.5rem;
    margin-bottom: 0.8rem;
  }
  strong {
    font-size: 1.6rem;
  }
  .level {
    min-height: 1.3em;
  }
  .outcome {
    justify-content: center;
    min-width: 9rem;
    height: 3.2rem;
    margin-top: 0.5rem;
    border-radius: 2rem;
    font-size: 1.6rem;
  }
  .go {
    background: var(--light-fill);
    color: var(--ink);
    font-size: 1.3rem;
  }
  p {
    text-align: center;
  }
</style>
