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
    <Award {award}>{@render children()}</Award>
    <p class="name">
      <Fitted largest={award === 'cup' || !isRanked ? 3.2 : 2.3}>
        <strong><OwnText text={place.name} /></strong>
      </Fitted>
    </p>
  </div>
  <div class="drum">
    {#if isRanked}<strong class="place">{t('podium.place', { place: place.place })}</strong>{/if}
    <p class={['figure', { money: place.hasWon }]}>
      <Fitted largest={award === 'cup' || !isRanked ? 3 : 2.1}><OwnText text={place.figure} /></Fitted>
    </p>
  </div>
</li>

<style>
  li {
    --light: var(--team, var(--accent));
    --metal: var(--text);
    --drum: 22cqh;
    --award: min(17cqh, 62cqw);
    --curve: min(3cqh, 9cqw);
    position: relative;
    display: flex;
    flex: 0 1 42cqh;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    container-type: inline-size;
    text-align: center;
  }
  .cup {
    --metal: var(--gold);
    --drum: 38cqh;
    --award: min(46cqh, 104cqw);
    flex-basis: 56cqh;
  }
  .silver {
    --metal: #dfe5f5;
    --drum: 31cqh;
    --award: min(30cqh, 100cqw);
  }
  .bronze {
    --metal: #f0ab7c;
    --drum: 26cqh;
    --award: min(28cqh, 96cqw);
  }
  .level {
    --drum: 27cqh;
    --award: min(22cqh, 70cqw);

    &:only-child {
      --award: min(36cqh, 70cqw);
      flex-basis: 70cqh;
    }
  }
  .cup:only-child {
    --drum: 28cqh;
    --award: min(56cqh, 100cqw);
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
    flex-direction: column-reverse;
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
    margin-bottom: 0.6cqh;

    :global(.fitted) {
      align-content: safe end;
    }
    /* The plate keeps the name clear of the bulbs and the confetti behind it. */
    strong {
      display: block;
      width: fit-content;
      margin: auto;
      padding: 0.04em 0.4em;
      border-radius: 0.45em;
      background: var(--night);
      box-shadow: inset 0 0 0 0.05em var(--light);
    }
  }
  .drum {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    height: var(--drum);
    padding: calc(1.3 * var(--curve)) 6% calc(0.9 * var(--curve));
    border-bottom: 0.9cqh solid var(--light);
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
      box-shadow: 0 0.6cqh 0 var(--light);
    }
  }
  .place {
    color: var(--metal);
    font-size: min(var(--drum) * 0.3, 10cqh, 27cqw);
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
