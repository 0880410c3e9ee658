<!-- One stretch of the path: its landscape, a road through its topics, and the cup that its stars fill. -->
<script lang="ts">
  import type { BadgeId } from '../../../../engine/records/badges';
  import Cup from '../../../art/Cup.svelte';
  import { paint } from '../../../art/paint';
  import Shapes from '../../../art/Shapes.svelte';
  import { neighbour } from '../../../input/arrows';
  import type { Stretch } from '../../../pickers/stretches';
  import { say, t } from '../../../words/words.svelte';
  import PathStop from './PathStop.svelte';
  import { rowsOf, twinRoads, windingRoad } from './road';
  import { LANDSCAPES } from './scenery';

  interface Props {
    stretch: Stretch;
    ticked: readonly string[];
    /** The id of the topic at which the player's badge stands. */
    here: string | undefined;
    badge: BadgeId;
    ontoggle: (id: string) => void;
  }
  const { stretch, ticked, here, badge, ontoggle }: Props = $props();
  const { topics, stars, mostStars } = $derived(stretch);
  const { sky, shapes } = $derived(LANDSCAPES[stretch.id]);
  const isTables = $derived(stretch.id === 'tables');
  const road = $derived((isTables ? twinRoads : windingRoad)(topics.length));
  let map: HTMLElement;

  /** The road to a topic lights up with that topic's first star, and the road to the cup when the cup is full. */
  const isLit = (index: number): boolean => topics[index]?.stars.includes(true) ?? stars === mostStars;

  function moveFocus(event: KeyboardEvent, from: number): void {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const to = neighbour(rowsOf(road), from, event.key.toLowerCase(), (index) => index >= 0);
    map.querySelectorAll('input')[to ?? from]?.focus();
  }
</script>

<section
  bind:this={map}
  class={['panel', { tables: isTables, crowded: road.rows > 2 }]}
  aria-label={say(stretch.name)}
  style:--columns={road.columns}
  style:--paint={paint(stretch.paint)}
  style:background="linear-gradient({sky.join()})"
>
  <svg class="landscape" viewBox="0 0 680 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <Shapes {shapes} />
  </svg>
  <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="verge" d={road.pieces.join('')} />
    {#each road.pieces as piece, index (index)}{#if isLit(index)}<path class="lit" d={piece} />{/if}{/each}
    <path class="dots" d={road.pieces.join('')} />
  </svg>
  {#each topics as topic, index (topic.id)}
    <PathStop
      {topic}
      at={road.stops[index] ?? road.cup}
      isTicked={ticked.includes(topic.id)}
      badge={topic.id === here ? badge : null}
      ontoggle={() => ontoggle(topic.id)}
      onkeydown={(event) => moveFocus(event, index)}
    />
  {/each}
  <div
    class="cup"
    role="img"
    aria-label={t('learn.stars', { count: stars, most: mostStars })}
    style:left="{road.cup.x}%"
    style:top="{road.cup.y}%"
  >
    <Cup share={stars / mostStars} /><strong>
      {t('learn.starsOutOf', { count: stars, most: mostStars })}
    </strong>
  </div>
</section>

<style>
  section {
    --art-size: 6.2rem;
    --stop-width: min(12rem, 76% / (var(--columns) - 1) - 0.1rem);
    --name-size: 1.15rem;
    position: relative;
    flex: 1;
    overflow: clip;
    border-color: color-mix(in srgb, var(--paint) 55%, transparent);
  }
  .crowded {
    --art-size: 4.5rem;
    --name-size: 1rem;
  }
  .tables {
    --art-size: 4.5rem;
    --stop-width: 5rem;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;

    @media (forced-colors: active) {
      display: none;
    }
  }
  .road path {
    fill: none;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .verge {
    stroke: rgb(255 255 255 / 16%);
    stroke-width: 2rem;
  }
  .lit {
    stroke: var(--paint);
    stroke-width: 1.3rem;
  }
  .dots {
    stroke: rgb(255 255 255 / 70%);
    stroke-width: 0.3rem;
    stroke-dasharray: 0 0.9rem;
  }
  .cup {
    --cup-size: calc(var(--art-size) * 1.25);
    position: absolute;
    display: grid;
    justify-items: center;
    translate: -50% calc(var(--cup-size) * -0.55);

    strong {
      padding: 0 0.7rem;
      border-radius: 1rem;
      background: var(--panel);
    }
  }
</style>
