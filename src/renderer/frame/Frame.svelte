<!--
  The frame of every screen: the bar at the top, the content below it, and the warning that saving has failed. The rest
  of this folder is what else surrounds or covers a screen, such as notices and the task dialog. These components read
  the app's state, so boards and controls must not import them.
-->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import House from '@lucide/svelte/icons/house';
  import SaveOff from '@lucide/svelte/icons/save-off';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import { message } from '../../messages/message';
  import Logo from '../art/Logo.svelte';
  import PlayerName from '../controls/PlayerName.svelte';
  import Marked from '../words/Marked.svelte';
  import { say, t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { unambiguousName } from '../state/player-names';

  interface Props {
    /** Home gives no title, and gets the logo instead. */
    title?: string;
    subtitle?: string;
    /** Hides the current player's name. Hosting screens do so, because a host does not play as that player. */
    hidesPlayer?: boolean;
    /** Makes the player's name a button that switches the player. On Home it always is one. */
    switchesPlayer?: boolean;
    tools?: Snippet;
    children: Snippet;
  }
  const { title, subtitle, hidesPlayer, switchesPlayer, tools, children }: Props = $props();
  const { player, badge, settings } = $derived(app.lobby);
  const playing = $derived(message('frame.playing', { name: unambiguousName(player) }));
</script>

<div class="frame">
  <header class="row">
    {#if title}
      <button
        class="button round"
        aria-label={t('frame.home')}
        title={t(app.screen.name === 'hosted' ? 'frame.home' : 'frame.homeTip')}
        onclick={() => app.go({ name: 'home' })}
      >
        <House />
      </button>
      <h1>{title}</h1>
      {#if subtitle}<span class="muted subtitle">{subtitle}</span>{/if}
    {:else}
      <h1 class="row brand"><Logo />{t('app.name')}</h1>
    {/if}
    <span class="gap"></span>
    {@render tools?.()}
    {#if !title || switchesPlayer}
      <button
        class="button player"
        title={t('frame.switchPlayer')}
        onclick={() => (app.dialog = { name: 'players' })}
      >
        <PlayerName {badge}><Marked message={playing} /></PlayerName>
      </button>
    {:else if !hidesPlayer}
      <span class="row player muted">
        <PlayerName {badge}><Marked message={playing} /></PlayerName>
      </span>
    {/if}
    <!-- Home makes no sound, so it has no button for it. -->
    {#if title}<button
        class="button round quiet"
        aria-label={t(settings.muted ? 'frame.unmute' : 'frame.mute')}
        title={t('frame.muteTip')}
        data-repeats
        onclick={() => app.changeSettings({ muted: !settings.muted })}
      >
        {#if settings.muted}<VolumeOff />{:else}<Volume />{/if}
      </button>{:else if settings.muted}<span
        class="row muted"
        role="img"
        aria-label={t('frame.muted')}
        title={t('frame.muteTip')}
      >
        <VolumeOff />
      </span>{/if}
    <button
      class="button round quiet"
      aria-label={t('help.title')}
      title={t('frame.helpTip')}
      onclick={() => (app.dialog = { name: 'help' })}
    >
      <CircleHelp />
    </button>
  </header>
  <main>{@render children()}</main>
  {#if app.notices.notSaving}
    <p class="not-saving row" role="alert">
      <SaveOff /><strong>{t('notice.notSaving')}</strong>
      {say(app.notices.notSaving)}
    </p>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    display: grid;
    grid-template: 4.4rem minmax(0, 1fr) / minmax(0, 1fr);
    width: min(100%, 84rem);
    height: min(100%, 52rem);
    margin: auto;
    padding: 0 1.6rem 1.6rem;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* A screen can have one line in the bottom margin, where it takes no room from anything else. */
  main:has(:global(.footnote)) {
    margin-bottom: -1.6rem;
    padding-bottom: 1.6rem;

    :global(.footnote) {
      position: absolute;
      inset: auto 1.6rem 0.1rem;
    }
  }
  h1 {
    flex: none;
    font-size: 1.4rem;
    white-space: nowrap;
  }
  .brand {
    font-size: 1.9rem;
    font-weight: 750;
    letter-spacing: -0.01em;
  }
  .subtitle {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .gap {
    flex: 1;
  }
  .player {
    --badge-size: 2.3rem;
    flex: 0 1 auto;
    min-width: 0;
    max-width: 13rem;
  }
  button.player {
    padding: 0 0.9rem 0 0.15rem;
  }
  /* This warning can stay for a long time, so it lies in the frame's bottom margin, where it covers nothing. */
  .not-saving {
    position: fixed;
    inset: auto 0 0;
    gap: 0.4rem;
    justify-content: center;
    height: 1.5rem;
    background: var(--wrong-fill);
    font-size: 0.98rem;
  }
</style>
