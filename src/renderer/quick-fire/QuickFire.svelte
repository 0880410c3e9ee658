<!--
  The Quick fire screen. It goes from choosing the facts, through a get-ready, to the round and its result. Only Start
  and Play again lead to a clock. Main runs the round: see main/quick-fire.
-->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Square from '@lucide/svelte/icons/square';
  import type { QuickFireLobby } from '../../contract/quick-fire';
  import type { FactChoice } from '../../engine/quick-fire/facts';
  import Frame from '../frame/Frame.svelte';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';
  import GetReady from './GetReady.svelte';
  import { RoundController } from './round-controller.svelte';
  import RoundBoard from './RoundBoard.svelte';
  import RoundEnd from './RoundEnd.svelte';
  import SetUp from './SetUp.svelte';
  import { nameOfChoice } from './words';

  let lobby: QuickFireLobby | null = $state.raw(null);
  let choice: FactChoice | null = $state.raw(null);
  let isTimed = $state(true);
  let isGettingReady = $state(false);
  let controller: RoundController | null = $state.raw(null);

  async function openSetUp(): Promise<void> {
    lobby = await app.accept(window.api.call('quickFireLobby'));
    choice ??= lobby?.choice ?? null;
    controller = null;
    isGettingReady = false;
  }
  void openSetUp();

  async function startRound(): Promise<void> {
    const round = choice && (await app.accept(window.api.call('startRound', { choice, isTimed })));
    if (!round) return openSetUp();
    controller = new RoundController(round);
    isGettingReady = false;
    if (document.visibilityState === 'hidden') stopClock();
  }

  function begin(): void {
    if (isTimed) isGettingReady = true;
    else void startRound();
  }

  /** A clock never starts, or runs on, where the player cannot see it. */
  function stopClock(): void {
    isGettingReady = false;
    if (isTimed) void controller?.stop();
  }
  $effect(() => {
    if (app.isCovered) stopClock();
  });
</script>

<svelte:document onvisibilitychange={() => document.visibilityState === 'hidden' && stopClock()} />

<Frame title={t('quickFire.title')} subtitle={controller && choice ? say(nameOfChoice(choice)) : undefined}>
  {#snippet tools()}
    {#if controller && !controller.result}
      <button class="button" onclick={() => controller?.stop()}>
        <Square fill="currentColor" />{t('quickFire.stop')}
      </button>
    {:else}
      <button class="button" onclick={() => app.go({ name: 'learn' })}>
        <ArrowLeft />{t('learn.title')}
      </button>
    {/if}
  {/snippet}
  {#if isGettingReady}
    <GetReady onready={startRound} />
  {:else if controller?.result}
    <RoundEnd round={controller.round} result={controller.result} onagain={begin} onchange={openSetUp} />
  {:else if controller}
    <RoundBoard {controller} />
  {:else if lobby && choice}
    <SetUp needsWork={lobby.needsWork} bind:choice bind:isTimed onstart={begin} />
  {/if}
</Frame>
