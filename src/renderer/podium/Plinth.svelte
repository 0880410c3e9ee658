<!-- One place on a podium: a round plinth with what was won on its front, and the award and the name above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fitted from '../controls/Fitted.svelte';
  import OwnText from '../words/OwnText.svelte';
  import { t } from '../words/words.svelte';
  import Award from './Award.svelte';
  import { awardOf, type PodiumPlace } from './places';

  interface Props {
    place: PodiumPlace;
    /** False when there is nobody to be ahead of, so that no place is shown. */
    isRanked: boolean;
    isOnStage: boolean;
    order: number;
    /** In milliseconds. */
    delay: number;
    children: Snippet;
  }
  const { place, isRanked, isOnStage, order, delay, children }: Props = $props();
  const award = $derived(awardOf(place));
</script>

<li
  class={[award, { staged: isOnStage, level: !isRanked && !award }]}
  style:order
  style:--team={place.colour}
  style:--delay="{delay}ms"
>
  {#if isOnStage && (award || !isRanked)}<span class="beam"></span>{/if}
  <div class="who">
    <p class="name">
      <Fitted largest={award === 'cup' || !isRanked ? 3.2 : 2.3}>
        <strong><OwnText text={place.name} /></strong>
      </Fitted>
    </p>
    <Award {award}>{@render children()}</Award>
  </div>
  <div class="drum">
    {#if isRanked}<strong class="place">{t('podium.place', { place: place.place })}</strong>{/if}
    <p class={['figure', { money: place.hasWon }]}>
      <Fitted largest={award === 'cup' ? 3 : 2.1}><OwnText text={place.figure} /></Fitted>
    </p>
  </div>
</li>

<style>
  li {
    /* `--unit` is a hundredth of the podium's height, or less when the places would not fit side by side. */
    --unit: min(1cqh, 100cqw / var(--count) / 23);
    --light: var(--team, var(--accent));
    --metal: var(--text);
    --drum: 22cqh;
    --award: calc(17 * var(--unit));
    --curve: calc(3 * var(--unit));
    position: relative;
    display: flex;
    flex: 0 1 42cqh;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    text-align: center;
  }
  .cup {
    --metal: var(--gold);
    --drum: 38cqh;
    --award: calc(46 * var(--unit));
    flex-basis: 56cqh;
  }
  .silver {
    --metal: #dfe5f5;
    --drum: 31cqh;
    --award: calc(30 * var(--unit));
  }
  .bronze {
    --metal: #f0ab7c;
    --drum: 26cqh;
    --award: calc(28 * var(--unit));
  }
  .level {
    --drum: 27cqh;
    --award: calc(22 * var(--unit));

    &:only-child {
      --award: 36cqh;
      flex-basis: 70cqh;
    }
  }
  .cup:only-child {
    --drum: 28cqh;
    --award: 56cqh;
    flex-basis: 76cqh;
  }
  /* On Scores there is little height and no stage, so the plinths take the width that the names need. */
  li:not(.staged) {
    flex-basis: max(56cqh, 13rem);
  }
  .beam {
    position: absolute;
    inset: -4cqh 0 var(--drum);
    background:
      radial-gradient(8% 4% at 50% 1%, #fff, transparent),
      conic-gradient(
        from 160deg at 50% -6%,
        transparent 5deg,
        color-mix(in srgb, var(--metal) 24%, transparent) 13deg 27deg,
        transparent 35deg
      );
    mask: linear-gradient(#000, rgb(0 0 0 / 45%));
    animation: lights-up 0.25s var(--delay) backwards;
  }
  .who {
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    margin-bottom: calc(-0.3 * var(--curve));
  }
  .name,
  .figure {
    display: flex;
    align-self: stretch;
  }
  .name {
    height: 14cqh;
    text-shadow: 0 0.08em 0 var(--night);

    :global(.fitted) {
      align-content: safe end;
    }
  }
  .drum {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    height: var(--drum);
    padding: calc(1.3 * var(--curve)) 6% calc(0.9 * var(--curve));
    border-bottom: calc(0.9 * var(--unit)) solid var(--light);
    border-radius: 0 0 50% 50% / 0 0 var(--curve) var(--curve);
    background: linear-gradient(
      90deg,
      var(--night),
      color-mix(in srgb, var(--light) 16%, var(--raised)) 28%,
      var(--raised) 48%,
      var(--panel) 80%,
      var(--night)
    );
    background-color: var(--panel);

    /* The plinth's top, seen from a little above. */
    &::before {
      content: '';
      position: absolute;
      inset: calc(-1 * var(--curve)) 0 auto;
      height: calc(2 * var(--curve));
      border-radius: 50%;
      background: radial-gradient(
        closest-side,
        color-mix(in srgb, var(--metal) 75%, var(--light)),
        color-mix(in srgb, var(--light) 45%, var(--raised))
      );
      box-shadow: 0 calc(0.6 * var(--unit)) 0 var(--light);
    }
  }
  .place {
    color: var(--metal);
    font-size: min(var(--drum) * 0.3, 8 * var(--unit) + 2cqh);
    font-weight: 750;
    line-height: 1.1;
    white-space: nowrap;
  }
  .figure {
    flex: 1;
    font-weight: 650;
  }
  .staged .who {
    animation: land 0.5s var(--delay) var(--ease) backwards;
  }
  .staged .figure {
    animation: pop 0.4s var(--delay) var(--ease) backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-6cqh) scale(1.15);
    }
  }
  @media (forced-colors: active) {
    .drum {
      border: 0.15rem solid;
    }
  }
</style>
