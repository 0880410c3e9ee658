<!-- The standings, drawn as a race. Each runner moves on from its earlier rung, and then the lanes are sorted by place. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Shield from '@lucide/svelte/icons/shield';
  import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
  import type { Leaders } from '../../../../engine/hosting/ranking';
  import type { Runner } from '../../../../engine/hosting/view';
  import { t } from '../../../words/words.svelte';
  import Unnamed from '../Unnamed.svelte';
  import Grandstand from './Grandstand.svelte';
  import Lane from './Lane.svelte';
  import { shareOf, stretchFor } from './race-track';

  const { scene, race }: { scene: QuizScene; race: Leaders<Runner> } = $props();
  const { ladder, unit, question } = $derived(scene);
  const { named, unnamed } = $derived(race);
  const orderBefore = $derived(
    named.toSorted((a, b) => b.rungBefore - a.rungBefore || a.position - b.position),
  );
  const stretch = $derived(stretchFor(named, ladder.length));
  const posts = $derived(
    Array.from({ length: stretch.to - stretch.from + 1 }, (_, index) => stretch.from + index),
  );
  const hasLead = $derived(unnamed !== null || named.some(({ place }) => place > 1) || named.length === 1);
</script>

<section aria-label={t('next.standings')} style:--lanes={Math.max(1, named.length)}>
  <div class="stand">
    <Grandstand />
    <h2>{t('room.standings', { number: question.number, count: ladder.length })}</h2>
  </div>
  {#if named.length > 0}
    <div class="track">
      <div class="posts" aria-hidden="true">
        {#each posts as rung (rung)}
          {const [isTop, isNet] = $derived([rung === ladder.length, ladder[rung - 1]?.isSafetyNet])}
          <span class={['post', { top: isTop, net: isNet }]} style:left="{shareOf(rung, stretch) * 100}%">
            <strong>
              {#if isTop}<Flag fill="currentColor" />{:else if isNet}<Shield fill="currentColor" />{/if}{rung}
            </strong>
          </span>
        {/each}
      </div>
      <ol>
        {#each named as runner, lane (runner.position)}
          <Lane
            {runner}
            {unit}
            {stretch}
            {lane}
            laneBefore={orderBefore.indexOf(runner)}
            isLeading={hasLead && runner.place === 1 && runner.rung > 0}
          />
        {/each}
      </ol>
    </div>
  {/if}
  {#if unnamed}<Unnamed group={unnamed} {unit} isAlone={named.length === 0} />{/if}
</section>

<style>
  section {
    /* Before the first post there is room for a place and a name, and after the last for a prize. */
    --start: 19.5rem;
    --finish: 10.5rem;
    display: grid;
    grid-template: max(4.6rem, 12.5rem - var(--lanes) * 1.2rem) minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--radius-large);
    background: linear-gradient(var(--wall), var(--panel)) var(--panel);
    animation: lights-up 0.25s;
  }
  .stand {
    position: relative;
    display: grid;
    place-items: center;
    border-bottom: 0.25rem solid var(--glow);
  }
  h2 {
    position: relative;
    padding: 0.15rem 1.8rem;
    border: 0.15rem solid var(--accent);
    border-radius: 0.8rem;
    background: var(--night);
    font-size: 2.1rem;
  }
  .track {
    position: relative;
    display: grid;
    padding: 2.5rem 0 0.4rem;
  }
  .posts {
    position: absolute;
    inset: 0.3rem var(--finish) 0 var(--start);
  }
  .post {
    position: absolute;
    inset-block: 0;
    display: flex;
    justify-content: center;
    width: 0.14rem;
    background: var(--line);
    translate: -50%;
  }
  strong {
    display: flex;
    flex: none;
    gap: 0.15rem;
    align-items: center;
    justify-content: center;
    min-width: 2rem;
    height: 2rem;
    padding: 0 0.3rem;
    border-radius: 1rem;
    background: var(--raised);
    font-size: 1.25rem;

    :global(svg) {
      font-size: 0.7em;
    }
  }
  .net {
    width: 0.3rem;
    background: var(--accent);
  }
  .top {
    width: 1.4rem;
    background: repeating-conic-gradient(var(--text) 0 25%, var(--night) 0 50%) 0 0 / 1.4rem 1.4rem;
  }
  :is(.net, .top) strong {
    background: var(--accent);
    color: var(--ink);
  }
  ol {
    position: relative;
    container-type: size;
  }
</style>
