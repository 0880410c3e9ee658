<script lang="ts">
  import type { DealView } from '../../engine/deal/view';
  import { formatRounded } from '../../engine/money';
  import Bars from '../controls/Bars.svelte';
  import Figure from '../controls/Figure.svelte';
  import { formatPercent } from '../shell/format';

  const { view, hideOffer }: { view: DealView; hideOffer: boolean } = $props();
  /** Each band's name, and the cents at which it starts. */
  const BANDS = [
    ['< $100', 0],
    ['$100+', 100_00],
    ['$1k+', 1000_00],
    ['$25k+', 25_000_00],
    ['$200k+', 200_000_00],
  ] as const;

  const { odds, remaining } = $derived(view);
  const bars = $derived(
    BANDS.map(([name, from], index) => ({
      name,
      share:
        remaining.filter((amount) => amount >= from && amount < (BANDS[index + 1]?.[1] ?? Infinity)).length /
        remaining.length,
    })),
  );
  const ofOffer = (share: number | null): string =>
    share === null || hideOffer ? '–' : formatPercent(share);
</script>

<section class="panel" aria-label="Odds">
  <dl>
    <Figure label="Mean" value={formatRounded(odds.mean)} isMoney />
    <Figure label="Offer ÷ mean" value={ofOffer(odds.offerShare)} />
    <Figure label="Median" value={formatRounded(odds.median)} isMoney />
    <Figure label="Your case beats it" value={ofOffer(odds.chanceCaseBeatsOffer)} />
  </dl>
  <div class="chart">
    <h2 class="muted">What your case may hold</h2>
    <Bars label="Chances by amount" {bars} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    gap: 1rem;
    height: 100%;
    padding: 0.7rem 1.1rem;
    animation: rise 0.2s var(--ease);
  }
  dl {
    display: grid;
    --figure-size: 1.4rem;
    grid-template-columns: 7.5rem auto;
    align-content: space-evenly;
  }
  .chart {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  h2 {
    font-size: 1rem;
    font-weight: 400;
    margin-bottom: 0.2rem;
    text-align: center;
  }
</style>
