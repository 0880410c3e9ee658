<!--
  The end of a Practice: what the player gained, how near their next badge is, and how to go again. It is drawn so that
  a child who cannot read can follow it: a star for each new star, and one big button.
-->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount, untrack } from 'svelte';
  import type { GameResult, ShownGame } from '../../../contract/replies';
  import BigStar from '../../art/BigStar.svelte';
  import PlayerBadge from '../../art/PlayerBadge.svelte';
  import BigButton from '../../controls/BigButton.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { uiOf } from '../../shows/table';
  import { app } from '../../state/app.svelte';
  import { openReview, startGame } from '../../state/games.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import { readerFor } from '../../state/read-aloud';
  import { nameOf, titlesOf } from '../../words/names';
  import { say, t } from '../../words/words.svelte';
  import NextBadge from '../learn/trophies/NextBadge.svelte';
  import { headlineForGains, wordsForGains } from './gains';
  import Gains from './Gains.svelte';
  import NewBadge from './NewBadge.svelte';

  const { game, result }: { game: ShownGame; result: GameResult } = $props();
  const MOST_STARS_DRAWN = 6;
  const { Path, recap } = $derived(uiOf(game.show));
  const { headline: plainHeadline, mainFigure, story } = $derived(recap(game.view));
  const { stars, badge, streak } = $derived(app.lobby);
  const newBadge = $derived(result.newBadges.at(-1));
  const newStars = $derived(Math.min(result.gains.stars.length, MOST_STARS_DRAWN));
  const headline = $derived(headlineForGains(result.gains, newBadge) ?? plainHeadline);
  const gains = $derived(wordsForGains(result.gains, nameOf(game)));

  const lines = $derived([headline, ...gains.map(({ words }) => words), mainFigure, story]);

  untrack(() => readerFor(game)).readWhileShown(() => ({ lines }));

  onMount(() => {
    app.announce(...lines);
    if (gains.length > 0) app.cue(newBadge ? 'win' : 'right');
  });
</script>

{#snippet starsFrom(first: number)}
  <div class={['row stars', { left: first === 1 }]}>
    {#each { length: Math.ceil((newStars - first) / 2) }, index (index)}
      <span style:animation-delay="{0.5 + 0.2 * (2 * index + first)}s"><BigStar /></span>
    {/each}
  </div>
{/snippet}

<Frame {...titlesOf(game)}>
  <section aria-label={t('result.title')}>
    <h2>{say(headline)}</h2>
    <div class={['stage', { shining: gains.length > 0 }]}>
      {@render starsFrom(1)}
      {#if newBadge}<NewBadge badge={newBadge} />{:else}<PlayerBadge {badge} />{/if}
      {@render starsFrom(0)}
    </div>
    <Gains {gains} />
    <div class="answers">
      <Path view={game.view} />
      <p class="muted"><strong>{say(mainFigure)}</strong> {say(story)}</p>
    </div>
    <div class="panel row next">
      <div class="bar"><NextBadge {stars} /></div>
      {#if stars === 0}
        <p class="aside muted">{t('practised.howToEarn')}</p>
      {:else if streak > 1}
        <p class="aside row streak"><Flame />{t('challenge.streak', { days: streak })}</p>
      {/if}
    </div>
    <div class="row">
      <BigButton
        label={t('result.playAgain')}
        data-default-focus
        onclick={() => startGame({ from: 'again', gameId: game.id })}
      >
        <Play fill="currentColor" />
      </BigButton>
      <button class="button" onclick={() => app.go({ name: 'trophies' })}>
        <Trophy />{t('trophies.title')}
      </button>
      <button class="button" onclick={() => openReview(game.id)}><ListChecks />{t('action.review')}</button>
      <button class="button" onclick={() => runMenuCommand('progress')}><Grid />{t('progress.title')}</button>
    </div>
  </section>
</Frame>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    justify-items: center;
  }
  h2 {
    font-size: 2.8rem;
    font-weight: 750;
    line-height: 1.1;
    animation: pop 0.5s var(--ease);
  }
  .stage {
    --badge-size: 10rem;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 2.2rem;
    align-items: center;
    width: 100%;
    padding: 1rem 0;
  }
  .shining {
    background: radial-gradient(closest-side, color-mix(in srgb, var(--glow) 55%, transparent), transparent);
  }
  .stars {
    --star-size: 6rem;

    span {
      animation: pop 0.4s var(--ease) backwards;
    }
    :nth-child(2) {
      --star-size: 5rem;
    }
    :nth-child(3) {
      --star-size: 4rem;
    }
  }
  .left {
    flex-direction: row-reverse;
  }
  .answers {
    display: grid;
    gap: 0.3rem;
    text-align: center;

    strong {
      margin-right: 0.5em;
      color: var(--text);
    }
  }
  .next {
    gap: 1.4rem;
    width: 47rem;
    padding: 0.5rem 1.2rem;
  }
  .bar {
    flex: 1;
  }
  .aside {
    max-width: 17rem;
    padding-left: 1.4rem;
    border-left: var(--hairline) solid var(--veil-strong);
    line-height: 1.15;
  }
  .streak {
    gap: 0.3rem;
    color: var(--sky);
    font-size: 1.25rem;
    font-weight: 600;
  }
</style>
