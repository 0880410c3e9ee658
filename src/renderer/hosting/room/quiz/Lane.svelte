<!-- One lane of the race. The runner's badge stands on its rung, with its name behind it and its prize ahead. -->
<script lang="ts">
  import type { Runner } from '../../../../engine/hosting/view';
  import type { Unit } from '../../../../engine/prize';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { say } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';
  import { colourOf } from '../../teams/colour';
  import TeamName from '../../teams/TeamName.svelte';
  import { placeName } from '../../teams/words';
  import { shareOf, type Stretch } from './race-track';

  interface Props {
    runner: Runner;
    unit: Unit;
    stretch: Stretch;
    lane: number;
    laneBefore: number;
    isLeading: boolean;
  }
  const { runner, unit, stretch, lane, laneBefore, isLeading }: Props = $props();
</script>

<li
  class={{ leading: isLeading }}
  style:--team={colourOf(runner.position)}
  style:--lane={lane}
  style:--lane-before={laneBefore}
  style:--share={shareOf(runner.rung, stretch)}
  style:--share-before={shareOf(runner.rungBefore, stretch)}
>
  <strong class="place">{say(placeName(runner.place))}</strong>
  <span class="course">
    <span class="runner">
      <span class="name"><TeamName name={runner.name} largest={2.2} /></span>
      <span class="nose"><Badge seat={runner} /></span>
      {#if runner.prize}
        <span class="prize money"><PrizeName {unit} prize={runner.prize} largest={1.8} isFitted /></span>
      {/if}
    </span>
  </span>
</li>

<style>
  li {
    --height: calc(100cqh / var(--lanes));
    --badge: min(5.6rem, var(--height) * 0.84);
    --places: 4.4rem;
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    height: var(--height);
    border-top: var(--hairline) dashed var(--line);
    transform: translateY(calc(var(--lane) * 100%));
    transition: transform 0.6s var(--ease);
    animation: overtake 0.6s 1.4s var(--ease) backwards;
  }
  .place {
    flex: 0 0 var(--places);
    font-size: 1.6rem;
    text-align: center;
    white-space: nowrap;
    animation: lights-up 0.3s 1.7s backwards;

    &:lang(zh) {
      font-size: 1.25rem;
    }
  }
  .course {
    position: relative;
    flex: 1;
    height: 100%;
    overflow: clip;
  }
  /* The runner is as wide as the track, and its right edge is what stands on a rung. */
  .runner {
    position: absolute;
    inset: 0 var(--finish) 0 calc(var(--start) - var(--places));
    display: flex;
    align-items: center;
    transform: translateX(calc((var(--share) - 1) * 100%));
    transition: transform 0.6s var(--ease);
    animation: run 1.1s 0.35s ease-in-out backwards;

    > *,
    &::before {
      position: absolute;
    }
    /* The streaks that the runner leaves behind. */
    &::before {
      content: '';
      right: 13rem;
      width: 100%;
      height: calc(var(--badge) * 0.62);
      background: linear-gradient(90deg, transparent, var(--team));
      mask: linear-gradient(#0008 0 16%, #0000 0 26%, #000 0 74%, #0000 0 84%, #0008 0);
    }
  }
  .name {
    right: 0;
    display: flex;
    width: 15rem;
    height: calc(var(--badge) * 0.9);
    padding: 0 calc(var(--badge) * 0.5 + 0.5rem) 0 1.3rem;
    background: linear-gradient(color-mix(in srgb, var(--team) 65%, #fff), var(--team) 55%) var(--team);
    color: var(--ink);
    text-align: center;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 0 100%, 1rem 50%);
  }
  .nose {
    right: calc(var(--badge) / -2);
    border-radius: 50%;
    box-shadow:
      0 0 0 0.16rem var(--night),
      0 0 0 0.28rem var(--text);
  }
  .prize {
    left: calc(100% + var(--badge) / 2 + 0.5rem);
    display: flex;
    width: calc(var(--finish) - var(--badge) / 2 - 0.7rem);
    height: min(3.6rem, var(--badge) * 0.85);
    padding: 0 0.3rem;
    border-radius: 0.6rem;
    background: var(--night);
    text-align: center;
    animation: pop 0.3s 1.3s var(--ease) backwards;
  }
  .leading {
    background: linear-gradient(
      90deg,
      transparent,
      color-mix(in srgb, var(--glow) 45%, transparent),
      transparent
    );

    .place {
      color: var(--gold);
    }
    .nose {
      box-shadow:
        0 0 0 0.16rem var(--night),
        0 0 0 0.34rem var(--gold);
    }
  }
  @keyframes overtake {
    from {
      transform: translateY(calc(var(--lane-before) * 100%));
    }
  }
  @keyframes run {
    from {
      transform: translateX(calc((var(--share-before) - 1) * 100%));
    }
  }
</style>
