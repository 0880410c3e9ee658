<!--
  The first screen: a card for each show, Practice, today's challenge, and buttons to the other screens. It is the only screen in
  the first bundle, so whatever it imports makes every launch slower.
-->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Library from '@lucide/svelte/icons/library-big';
  import Presentation from '@lucide/svelte/icons/presentation';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { SHOW_IDS } from '../../../engine/show-ids';
  import { app } from '../../state/app.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import Frame from '../../frame/Frame.svelte';
  import { t } from '../../words/words.svelte';
  import Challenge from './Challenge.svelte';
  import PracticeButton from './PracticeButton.svelte';
  import ShowCard from './ShowCard.svelte';

  const { hostedToday } = $derived(app.lobby);

  /**
   * Fetches the lobby again, so that a new day's challenge appears when Home stays open past midnight or the computer
   * wakes.
   */
  const refresh = (): void => void app.update(window.api.call('lobby'));
  $effect(() => {
    const timer = setInterval(refresh, 60_000);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onfocus={refresh} />

<Frame>
  {#snippet tools()}
    <nav class="row" aria-label={t('home.more')}>
      <button class="button quiet" onclick={() => runMenuCommand('learn')}>
        <GraduationCap />{t('learn.title')}
      </button>
      <button class="button quiet" onclick={() => runMenuCommand('host')}>
        <Presentation />{t('host.title')}
      </button>
      <button class="button quiet" onclick={() => runMenuCommand('questions')}>
        <Library />{t('packs.title')}
      </button>
      <button class="button quiet" onclick={() => runMenuCommand('scores')}>
        <Trophy />{t('scores.title')}
      </button>
      <button
        class="button quiet"
        aria-label={t('settings.title')}
        title={t('settings.title')}
        onclick={() => runMenuCommand('settings')}
      >
        <SettingsIcon />
      </button>
    </nav>
  {/snippet}
  <div class="home" style:--shows={SHOW_IDS.length}>
    <div class="row invitation">
      <p>{t('home.invitation')}</p>
      {#if hostedToday}<button class="button" onclick={() => app.showHosted(hostedToday)}>
          <Presentation />{t('home.resumeShow')}
        </button>{/if}
    </div>
    {#each SHOW_IDS as show (show)}<ShowCard {show} />{/each}
    <div class="today"><PracticeButton /><Challenge /></div>
  </div>
</Frame>

<style>
  nav {
    flex: none;
    gap: 0;

    .button {
      padding: 0 0.55em;
    }
  }
  .home {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / repeat(var(--shows), minmax(0, 1fr));
    gap: 1.1rem 1.4rem;
  }
  .today {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1rem;
  }
  .invitation {
    grid-column: 1 / -1;
    min-height: 2.7rem;

    p {
      flex: 1;
      font-size: 1.6rem;
      font-weight: 500;
    }
  }
</style>
