<!--
  Draws the current screen, for every screen except Home. Each subfolder here holds one screen or a group of related
  screens. A screen gets its first data from `app.screen`, and calls main for anything more. Boards and reviews come
  from the table of shows.
-->
<script lang="ts">
  import { app } from '../state/app.svelte';
  import type { Screen } from '../state/screen';
  import { uiOf } from '../shows/table';
  import HandOver from './result/HandOver.svelte';
  import History from './history/History.svelte';
  import Learn from './learn/Learn.svelte';
  import Editor from './questions/editor/Editor.svelte';
  import Preview from './questions/import/Preview.svelte';
  import Library from './questions/Library.svelte';
  import PracticeResult from './result/PracticeResult.svelte';
  import Result from './result/Result.svelte';
  import Scores from './scores/Scores.svelte';

  const { screen }: { screen: Screen } = $props();
  const playerId = $derived(app.lobby.player.id);
  let isHandedOver = $state(false);
</script>

{#if screen.name === 'board' && screen.game.bill?.half === 2 && screen.game.turn === 0 && !isHandedOver}
  <HandOver game={screen.game} ontake={() => (isHandedOver = true)} />
{:else if screen.name === 'board'}
  {const { Game } = $derived(uiOf(screen.game.show))}
  <Game game={screen.game} />
{:else if screen.name === 'review'}
  {const { Review } = $derived(uiOf(screen.replay.game.show))}
  <Review replay={screen.replay} />
{:else if screen.name === 'result' && screen.game.kind === 'practice' && !screen.game.pack}
  <PracticeResult game={screen.game} result={screen.result} />
{:else if screen.name === 'result'}
  <Result game={screen.game} result={screen.result} />
{:else if screen.name === 'learn' || screen.name === 'progress' || screen.name === 'trophies' || screen.name === 'class'}
  <Learn first={screen.name} />
{:else if screen.name === 'quick-fire'}
  {#await import('../quick-fire/QuickFire.svelte') then { default: QuickFire }}
    {#key playerId}<QuickFire />{/key}
  {/await}
{:else if screen.name === 'night'}
  {#await import('../night/Night.svelte') then { default: Night }}<Night night={screen.night} />{/await}
{:else if screen.name === 'scores'}
  <Scores initial={screen.choice} />
{:else if screen.name === 'questions'}
  <Library initial={screen.packId} />
{:else if screen.name === 'editor'}
  <Editor pack={screen.pack} search={screen.search} opensOnLacking={screen.opensOnLacking} />
{:else if screen.name === 'import'}
  <Preview first={screen.first} refusal={screen.refusal} isPasted={screen.isPasted} />
{:else if screen.name === 'host' || screen.name === 'hosted'}
  <!-- The hosting screens are a separate bundle, because most launches never open them. -->
  {#await import('../hosting/screens') then { Console, Host }}
    {#if screen.name === 'hosted'}<Console first={screen.hosted} />{:else}<Host
        firstPage={screen.page}
        packId={screen.packId}
      />{/if}
  {/await}
{:else if screen.name === 'report'}
  {#await import('../hosting/screens') then { Report }}<Report gameId={screen.gameId} />{/await}
{:else if screen.name === 'class-report'}
  {#await import('../class-report/ClassReport.svelte') then { default: ClassReport }}
    <ClassReport classId={screen.classId} firstPupil={screen.playerId} fromShow={screen.fromShow} />
  {/await}
{:else if screen.name === 'history'}
  <History />
{/if}
