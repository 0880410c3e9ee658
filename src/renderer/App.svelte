<script lang="ts">
  import Paints from './art/Paints.svelte';
  import Stage from './art/Stage.svelte';
  import { shortcutOf } from './input/guards';
  import Dialogs from './screens/dialogs/Dialogs.svelte';
  import History from './screens/history/History.svelte';
  import Home from './screens/home/Home.svelte';
  import Learn from './screens/learn/Learn.svelte';
  import Editor from './screens/questions/editor/Editor.svelte';
  import Preview from './screens/questions/import/Preview.svelte';
  import Library from './screens/questions/Library.svelte';
  import Result from './screens/result/Result.svelte';
  import Scores from './screens/scores/Scores.svelte';
  import { app } from './shell/app.svelte';
  import DropZone from './shell/DropZone.svelte';
  import Notices from './shell/Notices.svelte';
  import { kitOf } from './shows/table';
  import { sayAll, t } from './words/words.svelte';

  const screen = $derived(app.screen);
  const show = $derived.by(() => {
    if ('game' in screen) return screen.game.show;
    return screen.name === 'review' ? screen.replay.game.show : undefined;
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (key === 'm') void app.changeSettings({ muted: !app.lobby.settings.muted });
    if (app.dialog) return;
    if (key === '?') app.dialog = { name: 'help' };
    if (key === 'escape' && screen.name !== 'home') void app.go({ name: 'home' });
  }
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>
<svelte:window {onkeydown} />

<div class="app" data-show={show} data-still={app.isStill}>
  <Paints />
  <Stage />
  {#key screen}
    {#if screen.name === 'board'}
      {const { Game } = $derived(kitOf(screen.game.show))}
      <Game game={screen.game} />
    {:else if screen.name === 'result'}
      <Result game={screen.game} result={screen.result} />
    {:else if screen.name === 'review'}
      {const { Review } = $derived(kitOf(screen.replay.game.show))}
      <Review replay={screen.replay} />
    {:else if screen.name === 'learn' || screen.name === 'progress' || screen.name === 'class'}
      <Learn first={screen.name} />
    {:else if screen.name === 'scores'}
      <Scores initial={screen.choice} />
    {:else if screen.name === 'questions'}
      <Library initial={screen.packId} />
    {:else if screen.name === 'editor'}
      <Editor pack={screen.pack} search={screen.search} />
    {:else if screen.name === 'import'}
      <Preview first={screen.first} refusal={screen.refusal} />
    {:else if screen.name === 'history'}
      <History />
    {:else}
      <Home />
    {/if}
  {/key}
  <DropZone />
  <Notices />
  <Dialogs {show} />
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
