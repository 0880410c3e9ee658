<!--
  The first screen: a card for each show, a row of other ways to play, and buttons to the other screens. It has sixteen
  controls at most, so anything unfinished changes a button and never adds one. It is the only screen in the first
  bundle, so whatever it imports makes every launch slower.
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
  import Notice from '../../frame/Notice.svelte';
  import { t } from '../../words/words.svelte';
  import BottomRow from './BottomRow.svelte';
  import DoubleBillButton from './DoubleBillButton.svelte';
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
      <button
        class={['button', hostedToday ? 'primary' : 'quiet']}
        aria-describedby={hostedToday ? 'unfinished-show' : undefined}
        onclick={() => runMenuCommand('host')}
      >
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
  <div class="stack">
    <Notice />
    <div class="shows">
      {#each SHOW_IDS as show, index (show)}
        {#if index === 1}<DoubleBillButton />{/if}
        <ShowCard {show} />
      {/each}
    </div>
    <BottomRow />
    {#if hostedToday}<p id="unfinished-show" class="footnote">{t('home.unfinishedShow')}</p>{/if}
  </div>
</Frame>

<style>
  nav {
    flex: none;
    gap: 0.1rem;

    .button {
      padding: 0 0.65em;
    }
  }
  .shows {
    display: flex;
    flex: 1;
    gap: 0.7rem;
    min-height: 0;
  }
  .footnote {
    color: var(--sky);
    font-size: 1rem;
    text-align: center;
  }
</style>
