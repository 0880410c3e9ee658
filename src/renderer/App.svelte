<script lang="ts">
  import type { Show } from '../engine/record';
  import Paints from './art/Paints.svelte';
  import Stage from './art/Stage.svelte';
  import Game from './board/Game.svelte';
  import { playOnLink } from './board/link';
  import DealBoard from './deal/DealBoard.svelte';
  import Dialogs from './dialogs/Dialogs.svelte';
  import History from './history/History.svelte';
  import Home from './home/Home.svelte';
  import Progress from './progress/Progress.svelte';
  import Review from './review/Review.svelte';
  import Scores from './scores/Scores.svelte';
  import { app } from './shell/app.svelte';
  import { isShortcut, keyOf } from './shell/keys';
  import Notices from './shell/Notices.svelte';

  const screen = $derived(app.screen);
  const show: Show | undefined = $derived(
    'game' in screen
      ? screen.game.setup.show
      : screen.name === 'review'
        ? screen.replay.game.setup.show
        : undefined,
  );

  /** A held key acts once, so that it cannot run on through the next screen. */
  function dropRepeats(event: KeyboardEvent): void {
    const isEditing =
      event.target instanceof HTMLInputElement && event.key !== 'Enter' && event.key !== 'Escape';
    if (!event.repeat || isEditing || /^(Arrow|Tab|Page)/.test(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Likewise the second half of a double click, which would land on whatever the first half brought up. */
  function dropSecondClick(event: MouseEvent): void {
    const { detail, target } = event;
    if (detail < 2 || !(target instanceof Element) || target.closest('input, [data-repeats]')) return;
    // Someone who goes on clicking wants to skip a beat.
    if (detail > 2 && !target.closest('button')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    const key = keyOf(event);
    if (key === 'm') void app.changeSettings({ muted: !app.lobby.settings.muted });
    if (app.dialog) return;
    if (key === '?') app.dialog = { name: 'help' };
    if (key === 'escape' && screen.name !== 'home') void app.go({ name: 'home' });
  }
</script>

<svelte:window onkeydowncapture={dropRepeats} onclickcapture={dropSecondClick} {onkeydown} />

<div class="app" data-show={show} data-still={app.isStill}>
  <Paints />
  <Stage />
  {#key screen}
    {#if screen.name === 'game'}
      <Game game={screen.game} />
    {:else if screen.name === 'play-on'}
      <DealBoard link={playOnLink(screen.game.id, screen.view)} subtitle="Playing on, for nothing" isPlayOn />
    {:else if screen.name === 'progress'}
      <Progress />
    {:else if screen.name === 'review'}
      <Review replay={screen.replay} />
    {:else if screen.name === 'scores'}
      <Scores initial={screen.setup} />
    {:else if screen.name === 'history'}
      <History />
    {:else}
      <Home />
    {/if}
  {/key}
  <Notices />
  <Dialogs {show} />
  <p class="unseen" role="status" aria-label="Announcements">{app.announcement}</p>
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
