<!--
  The root of the app's window. It draws the backdrop, the current screen, and any dialog or notice on top. There is no
  router: `app.screen` says which screen to draw. It also handles the keys that work on every screen.
-->
<script lang="ts">
  import { SHOW_OF_MODE } from '../engine/hosting/limits';
  import { scenery } from './art/scenery.svelte';
  import Gradients from './art/Gradients.svelte';
  import Backdrop from './art/Backdrop.svelte';
  import { shortcutOf } from './input/guards';
  import Home from './screens/home/Home.svelte';
  import { app } from './state/app.svelte';
  import DropZone from './frame/DropZone.svelte';
  import Notices from './frame/Notices.svelte';
  import { loadShowUis } from './shows/table';
  import Music from './sound/Music.svelte';
  import { sayAll, setIsClassic, t } from './words/words.svelte';

  const isPastLaunch = $derived(scenery.isShown || app.screen.name !== 'home');
  let later = $state.raw<typeof import('./screens/later')>();
  $effect(() => {
    // The later screens call `uiOf`, so they must not be drawn before the shows have loaded too.
    if (isPastLaunch)
      void Promise.all([import('./screens/later'), loadShowUis()]).then(([loaded]) => (later = loaded));
  });

  const screen = $derived(app.screen);
  const show = $derived.by(() => {
    if (screen.name === 'hosted') return SHOW_OF_MODE[screen.hosted.way];
    // Quick fire borrows Millionaire's lights and music.
    if (screen.name === 'quick-fire') return 'millionaire';
    if (screen.name === 'night' && screen.night)
      return screen.night.plan.show === 'deal' ? 'deal' : 'millionaire';
    if ('game' in screen) return screen.game.show;
    return screen.name === 'review' ? screen.replay.game.show : undefined;
  });
  $effect.pre(() => {
    const game = screen.name === 'review' ? screen.replay.game : 'game' in screen ? screen.game : null;
    setIsClassic(game?.variant === 'millionaire/classic');
  });
  const scheme = $derived(screen.name === 'hosted' ? screen.hosted.room.look.scheme : undefined);
  const musicVolume = $derived(app.lobby.settings.muted ? 0 : app.lobby.settings.musicVolume);

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (key === 'm') void app.changeSettings({ muted: !app.lobby.settings.muted });
    if (app.dialog) return;
    if (key === '?') app.dialog = { name: 'help' };
    // A clicker's start button sends Esc, so Esc never leaves a hosted show.
    if (key === 'escape' && screen.name !== 'home' && screen.name !== 'hosted') void app.go({ name: 'home' });
  }
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>
<svelte:window {onkeydown} />

<div class="app" data-show={show} data-scheme={scheme} data-still={app.isStill}>
  {#if isPastLaunch}<Gradients />{/if}
  <Backdrop tension={app.tension} />
  <Music {show} tension={app.tension} volume={musicVolume} />
  {#key screen}
    {#if screen.name === 'home'}
      <Home />
    {:else if later}
      <later.OtherScreens {screen} />
    {/if}
  {/key}
  <DropZone />
  <Notices />
  {#if later}<later.Dialogs {show} isHosting={screen.name === 'host' || screen.name === 'hosted'} />{/if}
  <p class="unseen" role="status" aria-label={t('frame.announcements')}>{sayAll(app.announcement)}</p>
</div>

<style>
  .app {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }
</style>
