<script lang="ts">
  import type { DealView } from '../../../../engine/deal/view';
  import { dollars } from '../../../../engine/money';
  import { percent } from '../../../../messages/figures';
  import { message, type Message } from '../../../../messages/message';
  import Bars from '../../../controls/Bars.svelte';
  import Figure from '../../../controls/Figure.svelte';
  import { say, t } from '../../../words/words.svelte';
  import ExpectedValue from './ExpectedValue.svelte';
  import { cash, roughCash } from './words';

  const { view, hideOffer }: { view: DealView; hideOffer: boolean } = $props();
  /** Where each band after the lowest starts, in dollars. */
  const EDGES = [100, 1000, 25_000, 200_000];

  function bandName(from: number, to: number): Message {
    if (from === 0) return message('odds.below', { amount: cash(dollars(to)) });
    const amount =
      from < 1000 ? cash(dollars(from)) : message('odds.thousands', { amount: cash(dollars(from / 1000)) });
    return message('odds.from', { amount });
  }

  const { odds, remaining } = $derived(view);
  const bars = $derived(
    [0, ...EDGES].map((from, index) => {
      const to = EDGES[index] ?? Infinity;
      const inBand = remaining.filter((amount) => amount >= dollars(from) && amount < dollars(to));
      return { name: say(bandName(from, to)), share: inBand.length / remaining.length };
    }),
  );
  const ofOffer = (share: number | null): Message =>
    share === null || hideOffer ? message('number.none') : percent(share);
</script>

<section class="panel" aria-label={t('odds.title')}>
  {#if !view.isStandardBoard}
    <ExpectedValue unit={view.unit} count={remaining.length} sum={odds.sum} largest={2.4} />
  {:else}
    <dl>
      <Figure label={t('odds.mean')} value={roughCash(odds.mean)} isMoney />
      <Figure label={t('odds.offerShare')} value={ofOffer(odds.offerShare)} />
      <Figure label={t('odds.median')} value={roughCash(odds.median)} isMoney />
      <Figure label={t('odds.caseBeatsOffer')} value={ofOffer(odds.chanceCaseBeatsOffer)} />
    </dl>
    <div class="chart">
      <h2 class="muted">{t('odds.mayHold')}</h2>
      <Bars label={t('odds.chances')} {bars} />
    </div>
  {/if}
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
