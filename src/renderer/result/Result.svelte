<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { SHOW_NAMES } from '../../engine/names';
  import type { GameResult, ShownGame } from '../../preload/replies';
  import Figure from '../controls/Figure.svelte';
  import Rounds from '../deal/Rounds.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame, formatDuration, plural } from '../shell/format';
  import Frame from '../shell/Frame.svelte';
  import Climb from './Climb.svelte';
  import Confetti from './Confetti.svelte';
  import { headline, isMillion, standing, story, takings } from './words';

  const { game, result }: { game: ShownGame; result: GameResult } = $props();
  const { view, setup } = $derived(game);
  const winnings = $derived(takings(view, result));
  const isPractice = $derived(game.kind === 'practice');
  const rank = $derived(standing(game, result, app.lobby.players.length));
  let isCopied = $state(false);

  onMount(() => {
    app.announcement = `${headline(view, result).replace(/\w$/, '$&.')} You got ${winnings}. ${rank}`;
    if (result.winnings > 0) app.cue(isMillion(result) ? 'win' : 'right');
  });

  async function copy(): Promise<void> {
    const reply = await window.api.call('copyResult', { gameId: game.id });
    isCopied = reply.ok;
    app.announcement = reply.ok ? 'Copied.' : reply.reason;
  }
</script>

<Frame title={SHOW_NAMES[setup.show]} subtitle={describeGame(game)}>
  <section class="result" aria-label="Result">
    <div class={['lead', { shining: result.winnings > 0 }]}>
      <h2>{headline(view, result)}</h2>
      <p class={['winnings', { money: !isPractice }]}>{winnings}</p>
      <p class="story">{story(view)}</p>
    </div>
    <div class="path">
      {#if view.show === 'deal'}
        <Rounds
          rounds={view.rounds}
          at={view.ending?.kind === 'deal' ? view.round : null}
          offers={view.offers}
        />
      {:else}
        <Climb {view} />
      {/if}
    </div>
    <div class={['panel', isPractice ? 'row spread' : 'stack']}>
      <p class="row rank"><Trophy />{rank}</p>
      <div class="row spread">
        <dl class="row selectable">
          <Figure label="Playing time" value={formatDuration(result.playingMs)} />
          {#if game.kind === 'daily'}<Figure label="Streak" value={plural(app.lobby.streak, 'day')} />{/if}
          {#if result.seed !== null && !isPractice}<Figure label="Seed" value={String(result.seed)} />{/if}
          {#if result.code}
            <Figure label="Game code" value={result.code} />
          {:else if result.seed === null}
            <Figure label="Game code" value="Shown tomorrow" />
          {/if}
        </dl>
        {#if !isPractice}<button class="button" onclick={copy}>
            {#if isCopied}<Check />Copied{:else}<Copy />Copy{/if}
          </button>{/if}
      </div>
    </div>
    <div class="row">
      <button class="button primary large" data-lead onclick={() => app.start({ from: 'random', setup })}>
        <RotateCcw />{game.kind === 'daily' ? 'Play a new game' : 'Play again'}
      </button>
      <button class="button large" onclick={() => app.review(game.id)}><ListChecks />Review</button>
      {#if view.show === 'deal' && view.ending?.kind === 'deal' && view.round < view.rounds}<button
          class="button large"
          onclick={() => app.playOn(game)}
        >
          <FastForward />Play on
        </button>{/if}
      {#if isPractice}<button class="button large" onclick={() => app.obey('progress')}>
          <Grid />Progress
        </button>{:else}<button class="button large" onclick={() => app.go({ name: 'scores', setup })}>
          <Trophy />Scores
        </button>{/if}
    </div>
  </section>
  {#if isMillion(result) && !app.isStill}<Confetti />{/if}
</Frame>

<style>
  .result {
    display: grid;
    align-content: space-evenly;
    justify-items: center;
  }
  .lead {
    width: 100%;
    text-align: center;
    animation: pop 0.5s var(--ease);
  }
  .shining {
    background: radial-gradient(closest-side, color-mix(in srgb, var(--glow) 40%, transparent), transparent);
  }
  h2 {
    font-size: 2.4rem;
  }
  .winnings {
    font-size: 8rem;
    font-weight: 750;
    letter-spacing: 0.015em;
    line-height: 1.15;
  }
  .story {
    font-size: 1.4rem;
  }
  .path,
  .panel {
    width: 48rem;
  }
  .panel {
    gap: 0.8rem;
    padding: 1.1rem 1.6rem;
  }
  .stack .rank {
    padding-bottom: 0.8rem;
    border-bottom: var(--hairline) solid var(--veil-strong);
  }
  .rank {
    font-size: 1.3rem;
    font-weight: 550;
  }
  dl {
    --figure-size: 1.35rem;
    gap: 2rem;
  }
</style>
