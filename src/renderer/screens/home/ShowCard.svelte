<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { message } from '../../../messages/message';
  import { scenery } from '../../art/scenery.svelte';
  import ShowArt from '../../shows/ShowArt.svelte';
  import { app } from '../../state/app.svelte';
  import { unfinishedAt } from '../../state/open-games';
  import { describeGame } from '../../words/names';
  import { t } from '../../words/words.svelte';
  import PlayButton from './PlayButton.svelte';
  import { waysToPlay } from './ways-to-play';

  const { show }: { show: Show } = $props();
  const { games, latest, hasOthers } = $derived(unfinishedAt(show));
  const { quiz } = $derived(app.lobby);
  const isOnQuiz = $derived(
    latest ? quiz.variants.some(({ variant }) => variant === latest.variant) : quiz.isChosen,
  );
</script>

<section class={['card', { lit: scenery.isShown }]} data-show={show} aria-label={t(`${show}.name`)}>
  <div class="art">
    {#if scenery.isShown}<ShowArt {show} />{/if}
  </div>
  <div class="words">
    <h2>{t(`${show}.name`)}</h2>
    <p class="muted">
      {latest
        ? t('home.underWay', {
            place: message(`${show}.place`, { place: latest.place }),
            game: describeGame(latest),
          })
        : t(`${show}.tagline`)}
    </p>
  </div>
  <div class="row">
    {#each waysToPlay(show, app.lobby) as way (way.isQuiz)}
      {const isCurrent = $derived(way.isQuiz === null || way.isQuiz === isOnQuiz)}
      <PlayButton {way} open={isCurrent ? latest : undefined} isDefault={isCurrent && show === SHOW_IDS[0]} />
    {/each}
  </div>
  <button class="button options" onclick={() => (app.dialog = { name: 'options', show })}>
    <Sliders />{t(latest ? 'home.newGame' : 'home.anyOptions')}
    {#if hasOthers}<small>{t('home.openGames', { count: games.length })}</small>{/if}
  </button>
</section>

<style>
  .card {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.9rem;
    padding: 2.8rem 1rem 0.8rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  .lit {
    background: linear-gradient(var(--wall), var(--panel) 70%);
  }
  .art {
    margin-inline: -0.8rem;
  }
  .words {
    position: relative;
    text-align: center;

    p {
      min-height: 2.4em;
      line-height: 1.2;
    }
  }
  h2 {
    font-size: 2.8rem;
    font-weight: 750;
    letter-spacing: -0.015em;
    line-height: 1.2;
    white-space: nowrap;
  }
  .row {
    position: relative;
  }
  .options {
    position: absolute;
    top: 0.8rem;
    right: 0.8rem;
  }
  small {
    color: var(--sky);
    font-size: 1rem;
  }
</style>
