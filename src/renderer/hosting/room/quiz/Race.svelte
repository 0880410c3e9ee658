<!-- The standings, drawn as a race. Each team's badge moves on from its earlier rung, and then the lanes are sorted by place. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Shield from '@lucide/svelte/icons/shield';
  import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
  import type { Leaders } from '../../../../engine/hosting/ranking';
  import type { Runner } from '../../../../engine/hosting/view';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import Badge from '../../teams/Badge.svelte';
  import { colourOf } from '../../teams/colour';
  import TeamName from '../../teams/TeamName.svelte';
  import { placeName } from '../../teams/words';
  import Unnamed from '../Unnamed.svelte';
  import { say, t } from '../../../words/words.svelte';

  const { scene, race }: { scene: QuizScene; race: Leaders<Runner> } = $props();
  const { ladder, unit, question } = $derived(scene);
  const orderBefore = $derived(
    race.named.toSorted((a, b) => b.rungBefore - a.rungBefore || a.position - b.position),
  );
  const FEWEST_IN_SIGHT = 5;
  /** The track ends just past the rungs in play, so that one rung is a clear lead from the first question on. */
  const inSight = $derived(
    ladder.slice(0, Math.max(FEWEST_IN_SIGHT, question.number + 1, race.named[0]?.rung ?? 0)),
  );
  const shareOf = (rung: number): number => Math.min(1, rung / inSight.length);
</script>

<section class="panel" aria-label={t('next.standings')} style:--lanes={Math.max(1, race.named.length)}>
  <div class="heading">
    <h2>{t('room.standings', { number: question.number, count: ladder.length })}</h2>
    <div class="posts" aria-hidden="true">
      {#each inSight as { isSafetyNet }, index (index)}
        <span>
          {#if index === ladder.length - 1}<Flag fill="currentColor" />{:else if isSafetyNet}<Shield
              fill="currentColor"
            />{/if}
        </span>
      {/each}
    </div>
  </div>
  <ol hidden={race.named.length === 0}>
    {#each race.named as runner, lane (runner.position)}
      <li
        style:--team={colourOf(runner.position)}
        style:--lane={lane}
        style:--lane-before={orderBefore.indexOf(runner)}
        style:--share={shareOf(runner.rung)}
        style:--share-before={shareOf(runner.rungBefore)}
      >
        <strong class="place">{say(placeName(runner.place))}</strong>
        <span class="name"><TeamName name={runner.name} largest={2} /></span>
        <span class="track">
          <span class="rungs">
            {#each inSight as { isSafetyNet }, index (index)}<i class={{ net: isSafetyNet }}></i>{/each}
          </span>
          <span class="trail"></span>
          <span class="runner"><Badge seat={runner} /></span>
        </span>
        <span class={['prize', runner.prize ? 'money' : 'muted']}>
          <PrizeName {unit} prize={runner.prize} largest={1.8} isFitted />
        </span>
      </li>
    {/each}
  </ol>
  {#if race.unnamed}<Unnamed group={race.unnamed} {unit} isAlone={race.named.length === 0} />{/if}
</section>

<style>
  section {
    --columns: 3.6rem 13rem minmax(0, 1fr) 11rem;
    --badge: min(4.2rem, 24rem / var(--lanes));
    --run: 1.1s 0.35s;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.9rem 1.4rem;
    animation: lights-up 0.25s;
  }
  .heading,
  li {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 0 0.7rem;
    align-items: center;
  }
  h2 {
    grid-column: 1 / 3;
    font-size: 1.6rem;
  }
  .posts,
  .track {
    margin: 0 calc(var(--badge) / 2);
  }
  .posts {
    display: flex;
    color: var(--accent);
    font-size: 1.2rem;

    span {
      display: flex;
      flex: 1 1 0;
      justify-content: end;
      min-width: 0;
      translate: 0.6em;
    }
  }
  ol {
    position: relative;
    align-self: center;
    height: min(100%, var(--lanes) * 7.5rem);
  }
  li {
    position: absolute;
    inset: 0 0 auto;
    grid-template-rows: minmax(0, 1fr);
    height: calc(100% / var(--lanes));
    transform: translateY(calc(var(--lane) * 100%));
    transition: transform 0.6s var(--ease);
    animation: overtake 0.6s 1.4s var(--ease) backwards;
  }
  .place {
    font-size: 1.7rem;
    animation: lights-up 0.3s 1.7s backwards;
  }
  .name,
  .prize {
    display: flex;
    height: min(100%, 4.6rem);
  }
  .prize {
    text-align: right;
    animation: lights-up 0.3s 1.2s backwards;
  }
  .track {
    position: relative;
    height: calc(var(--badge) * 0.5);
  }
  .rungs,
  .trail,
  .runner {
    position: absolute;
    inset: 0;
    display: flex;
  }
  i {
    flex: 1;
    border-right: 0.15rem solid var(--panel);
    background: var(--veil);

    &.net {
      border-color: var(--accent);
    }
  }
  .trail {
    background: linear-gradient(90deg, color-mix(in srgb, var(--team) 25%, transparent), var(--team));
    transform: scaleX(var(--share));
    transform-origin: left;
    transition: transform 0.6s var(--ease);
    animation: trail var(--run) ease-in-out backwards;
    forced-color-adjust: none;
  }
  /* A runner is placed by its right edge, so that it never reaches past the end of the track. */
  .runner {
    align-items: center;
    justify-content: end;
    transform: translateX(calc((var(--share) - 1) * 100% + var(--badge) / 2));
    transition: transform 0.6s var(--ease);
    animation: run var(--run) ease-in-out backwards;
  }
  @keyframes overtake {
    from {
      transform: translateY(calc(var(--lane-before) * 100%));
    }
  }
  @keyframes trail {
    from {
      transform: scaleX(var(--share-before));
    }
  }
  @keyframes run {
    from {
      transform: translateX(calc((var(--share-before) - 1) * 100% + var(--badge) / 2));
    }
  }
</style>
