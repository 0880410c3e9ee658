<!-- The trophy shelves: a cup for each stretch of the path, and the badges, from which the player picks one to wear. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Star from '@lucide/svelte/icons/star';
  import { BADGE_STARS, BADGES } from '../../../../engine/records/badges';
  import Cup from '../../../art/Cup.svelte';
  import { paint } from '../../../art/paint';
  import PlayerBadge from '../../../art/PlayerBadge.svelte';
  import PlayerName from '../../../controls/PlayerName.svelte';
  import { stretchesOf, type Stretch } from '../../../pickers/stretches';
  import { app } from '../../../state/app.svelte';
  import { unambiguousName } from '../../../state/player-names';
  import { wearBadge } from '../../../state/badges';
  import { say, t } from '../../../words/words.svelte';
  import NextBadge from './NextBadge.svelte';

  let stretches: Stretch[] = $state.raw([]);
  void app.accept(window.api.call('topics')).then((reply) => (stretches = stretchesOf(reply ?? [])));

  const { player, stars, badge: worn } = $derived(app.lobby);
  const HALF = Math.ceil(BADGES.length / 2);
</script>

<div class="trophies">
  <div class="panel stack player">
    <h2><PlayerName name={unambiguousName(player)} badge={worn} /></h2>
    <NextBadge {stars} />
    <p class="muted">{t('trophies.about')}</p>
  </div>
  <section class="panel cabinet" aria-label={t('trophies.title')}>
    <ul class="shelf">
      {#each stretches as stretch (stretch.id)}
        {const tally = $derived({ count: stretch.stars, most: stretch.mostStars })}
        <li style:--paint={paint(stretch.paint)}>
          <strong role="img" aria-label={t('learn.stars', tally)}>{t('learn.starsOutOf', tally)}</strong>
          <Cup share={stretch.stars / stretch.mostStars} />
          <span class="plate">{say(stretch.name)}</span>
        </li>
      {/each}
    </ul>
    <div class="badges" role="radiogroup" aria-label={t('badges.title')}>
      {#each [BADGES.slice(0, HALF), BADGES.slice(HALF)] as shelf, index (index)}
        <div class="shelf">
          {#each shelf as badge (badge)}
            {const count = $derived(BADGE_STARS[badge])}
            {const isLocked = $derived(stars < count)}
            <label>
              <input
                class="covering"
                type="radio"
                name="badge"
                aria-label={t(`badge.${badge}`)}
                title={isLocked ? t('badges.locked', { count }) : undefined}
                disabled={isLocked}
                checked={badge === worn}
                onclick={() => wearBadge(badge)}
              />
              <span class="badge">
                <PlayerBadge {badge} {isLocked} />
                {#if badge === worn}<span class="tick"><Check strokeWidth={4} /></span>{/if}
              </span>
              <span class="plate">
                {#if isLocked}<Star fill="currentColor" />{count}{:else}{t(`badge.${badge}`)}{/if}
              </span>
            </label>
          {/each}
        </div>
      {/each}
    </div>
  </section>
</div>

<style>
  .trophies {
    display: grid;
    grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
    gap: 1rem;
  }
  .player {
    justify-content: space-evenly;
    padding: 1rem;
    background: radial-gradient(circle at 50% 26%, var(--glow), transparent 12rem) var(--panel);
    text-align: center;
  }
  h2 {
    --badge-size: 12rem;
    font-size: 2.2rem;

    :global(.player-name) {
      flex-direction: column;
    }
  }
  .cabinet {
    display: grid;
    grid-template: 1.3fr 2fr / minmax(0, 1fr);
    overflow: clip;
    border: 0.5rem solid #6b4028;
    background: #1b1245;
  }
  .badges {
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr);
  }
  /* Each shelf is a plank with a lamp above it. The names are written on the plank's edge. */
  .shelf {
    --plank: 2.2rem;
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    background:
      linear-gradient(#b97a48 0.35rem, #7c4a2b 0 80%, #633820) bottom / 100% var(--plank) no-repeat,
      radial-gradient(55% 100% at 50% 0, rgb(165 178 255 / 30%), transparent);
  }
  li,
  label {
    --cup-size: 8rem;
    --badge-size: 5.1rem;
    position: relative;
    display: grid;
    justify-items: center;
    border-radius: var(--radius);
  }
  li strong {
    color: var(--paint);
    font-size: 1.25rem;
  }
  input:disabled {
    cursor: default;
  }
  .badge {
    position: relative;
    border-radius: 50%;
    transition: transform 0.15s var(--ease);
  }
  :enabled:hover + .badge {
    transform: translateY(-0.3rem);
  }
  :checked + .badge {
    box-shadow:
      0 0 0 0.25rem #fff,
      0 0 1.6rem 0.4rem var(--accent);
  }
  .tick {
    position: absolute;
    top: -0.6rem;
    right: -0.3rem;
    display: flex;
    padding: 0.25rem;
    border-radius: 50%;
    background: #fff;
    color: var(--ink);
  }
  .plate {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    height: var(--plank);
    padding-top: 0.25rem;
    font-size: 1.05rem;
    font-weight: 600;
    white-space: nowrap;

    :global(.lucide) {
      color: var(--right);
      font-size: 0.85em;
    }
  }
</style>
