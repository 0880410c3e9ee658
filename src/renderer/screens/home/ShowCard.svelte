<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { money } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import { scenery } from '../../art/scenery.svelte';
  import { app } from '../../state/app.svelte';
  import { showGame, startGame, whenLevelChosen } from '../../state/games.svelte';
  import { describeGame, nameOf } from '../../words/names';
  import { SHOWS } from '../../shows/table';
  import Marked from '../../words/Marked.svelte';
  import { say, t } from '../../words/words.svelte';

  const { show }: { show: Show } = $props();
  const { Art, hasLevels } = $derived(SHOWS[show]);

  const { chosen, isChoiceStandard, best } = $derived(app.lobby.shows[show]);
  // The card leaves out Practice and today's challenge, which have buttons of their own.
  const open = $derived(
    app.lobby.openGames.filter(
      (game) => game.show === show && game.kind !== 'practice' && game.challengeDate !== app.lobby.today,
    ),
  );
  const latest = $derived(open.find(({ kind }) => kind !== 'daily'));

  /** Whether the chosen game needs the player's level. A game on a pack or on topics does not. */
  const isOnLevel = $derived(hasLevels && isChoiceStandard);

  function play(): void {
    const start = (): Promise<void> => startGame({ from: 'random', setup: chosen.setup });
    if (isOnLevel) whenLevelChosen(start);
    else void start();
  }
</script>

<section class={['card', { lit: scenery.isShown }]} data-show={show} aria-label={t(`${show}.name`)}>
  <div>
    {#if scenery.isShown}
      <svg viewBox="0 0 600 260" aria-hidden="true">
        <radialGradient id="glow-{show}">
          <stop stop-color="var(--glow)" stop-opacity="0.5" />
          <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
        </radialGradient>
        <ellipse cx="300" cy="130" rx="400" ry="230" fill="url(#glow-{show})" />
        <Art />
      </svg>
    {/if}
  </div>
  <div class="row spread">
    <div>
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
    <p class="best">
      <span class="eyebrow">{t('label.best')}</span>
      {#if best > 0}
        <span class="money">{say(money(show, best))}</span>
      {:else}
        <span class="muted">{t('home.noBest')}</span>
      {/if}
    </p>
  </div>
  <div class="row actions">
    <button
      class="button primary large"
      data-default-focus={show === SHOW_IDS[0] || undefined}
      onclick={() => (latest ? showGame(latest.id) : play())}
    >
      <Play fill="currentColor" />{t(latest ? 'action.resume' : 'action.play')}
    </button>
    {#if open.length > (latest ? 1 : 0)}
      <button class="button" onclick={() => (app.dialog = { name: 'open-games', games: open })}>
        {t('home.openGames', { count: open.length })}
      </button>
    {/if}
    <button class="button" onclick={() => (app.dialog = { name: 'options', show })}>
      <Sliders />{#if latest}{t('home.newGame')}{:else if isOnLevel && !app.lobby.level}{t(
          'home.anyOptions',
        )}{:else}<span class="chosen">
          <Marked message={message('home.options', { variant: nameOf(chosen) })} />
        </span>{/if}
    </button>
  </div>
</section>

<style>
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 1rem;
    padding: 1rem 1.6rem 1.5rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  .lit {
    background: linear-gradient(var(--wall), var(--panel) 70%);
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    animation: lights-up 0.3s;
  }
  h2 {
    font-size: 2.5rem;
    font-weight: 750;
    letter-spacing: -0.015em;
    line-height: 1.15;
    white-space: nowrap;
  }
  .row {
    position: relative;
  }
  .best {
    display: grid;
    flex: none;
    font-size: 1.3rem;
    text-align: right;
  }
  .actions .button {
    height: 3.4rem;
  }
  .actions .button:last-child {
    flex: 0 1 auto;
  }
  .chosen {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .primary {
    flex: 1 0 auto;
  }
</style>
