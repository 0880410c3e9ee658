<!-- What the Questions screen shows until there is a pack. Its children are the buttons that make one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../words/words.svelte';

  const { children }: { children: Snippet } = $props();

  const lozenge = (x: number, y: number, width: number, height: number): string =>
    `M${x} ${y + height / 2}l14 ${-height / 2}h${width - 28}l14 ${height / 2}-14 ${height / 2}h${28 - width}z`;
  const CHOICES = [
    { x: 290, y: 104, words: 58 },
    { x: 440, y: 104, words: 76, isRight: true },
    { x: 290, y: 148, words: 70 },
    { x: 440, y: 148, words: 48 },
  ];
</script>

<section class="panel stack" aria-label={t('packs.all')}>
  <!-- A sheet of paper turns into a question on the board. -->
  <svg class="art" viewBox="0 0 600 210" aria-hidden="true">
    <rect class="behind" x="48" y="24" width="124" height="164" rx="9" transform="rotate(7 110 106)" />
    <g transform="rotate(-6 100 106)">
      <rect class="paper" x="38" y="22" width="124" height="164" rx="9" />
      <path class="written" d="M58 48h84M58 62h52M76 92h44M76 114h58M76 136h50M76 158h36" />
      <path class="written" d="M60 92h.1M60 136h.1M60 158h.1" />
      <path class="tick" d="m53 114 5 6 9-13" />
    </g>
    <path class="arrow" d="M204 112q28-26 60-8m-10-15 11 16-19 3" />
    <path class="plate" d={lozenge(290, 30, 290, 60)} />
    <path class="words" d="M340 51h190M378 70h114" />
    {#each CHOICES as { x, y, words, isRight } (`${x}/${y}`)}
      <g class={{ isRight }}>
        <path class="plate" d={lozenge(x, y, 140, 34)} />
        <path class="words" d="M{x + 24} {y + 17}h.1m14 0h{words}" />
      </g>
    {/each}
  </svg>
  <h2>{t('packs.emptyTitle')}</h2>
  <p>{t('packs.empty')}</p>
  {@render children()}
</section>

<style>
  section {
    gap: 1rem;
    align-items: center;
    justify-content: center;
    padding: 1.5rem;
    text-align: center;
  }
  .art {
    flex: 0 1 13rem;
    width: 37rem;
    min-height: 0;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .behind {
    fill: var(--veil-strong);
  }
  .paper {
    fill: #f6f3ea;
  }
  .written {
    stroke: #8b93ad;
    stroke-width: 6;
  }
  .tick {
    stroke: #0a8a55;
    stroke-width: 5;
  }
  .arrow {
    stroke: var(--muted);
    stroke-width: 4;
  }
  .plate {
    fill: var(--raised);
    stroke: var(--sky);
    stroke-width: 2;
  }
  .words {
    stroke: currentcolor;
    stroke-width: 7;
  }
  .isRight {
    color: var(--ink);

    .plate {
      fill: var(--gold);
      stroke: var(--gold);
    }
  }
  h2 {
    font-size: 2.3rem;
    font-weight: 750;
  }
  p {
    max-width: 44rem;
    margin-bottom: 0.5rem;
    font-size: 1.2rem;
  }
</style>
