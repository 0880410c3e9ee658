<script lang="ts">
  import type { DealView } from '../../../../engine/deal/view';
  import { dollars } from '../../../../engine/money';
  import { present } from '../../../../engine/result';
  import { amountIn, percent } from '../../../../messages/figures';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import ExpectedValue from './ExpectedValue.svelte';
  import { cash, roughCash } from './words';

  const { view, hideOffer }: { view: DealView; hideOffer: boolean } = $props();
  /** Where each band of the standard board starts, in dollars. */
  const EDGES = [0, 100, 1000, 25_000, 200_000];

  const { tiles, offers, unit, isStandardBoard } = $derived(view);
  const [odds, remaining] = $derived([present(view.odds), present(view.remaining)]);
  const { offerShare, chanceCaseBeatsOffer } = $derived(odds);
  const bands = $derived(
    EDGES.map((from, index) =>
      tiles.filter(
        ({ amount }) =>
          amount !== null && amount >= dollars(from) && amount < dollars(EDGES[index + 1] ?? Infinity),
      ),
    ),
  );
</script>

<section class="panel odds" aria-label={t('odds.title')}>
  <div class="figures">
    <ExpectedValue {unit} count={remaining.length} sum={odds.sum} largest={2} />
    <Fitted largest={1.1}>
      {#if !hideOffer && offerShare !== null && chanceCaseBeatsOffer !== null}
        {t('odds.offerShare', { share: percent(offerShare) })}<br />
        {t('odds.caseBeatsOffer', {
          offer: amountIn(unit, present(offers.at(-1))),
          chance: percent(chanceCaseBeatsOffer),
        })}
      {:else if isStandardBoard}
        {t('odds.median', { amount: roughCash(odds.median) })}
      {/if}
    </Fitted>
  </div>
  {#if isStandardBoard}
    <div class="bands">
      <h2 class="muted">{t('odds.mayHold')}</h2>
      <ul>
        {#each bands as band, index (index)}
          {const share = $derived(band.filter(({ isGone }) => !isGone).length / remaining.length)}
          <li class="row spread">
            <i style:scale="{share} 1"></i>
            {t('odds.band', {
              least: cash(present(band[0]?.amount)),
              most: cash(present(band.at(-1)?.amount)),
            })}
            <strong>{say(percent(share))}</strong>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    gap: 0.9rem;
    height: 100%;
    padding: 0.7rem 1rem;
    font-size: 1rem;
    animation: rise 0.2s var(--ease);
  }
  .figures {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1.15fr) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    text-align: center;
  }
  .bands {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(15.4rem, max-content);
    gap: 0.25rem;
  }
  h2 {
    font-size: inherit;
    font-weight: 400;
    text-align: center;
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.2rem;
  }
  li {
    position: relative;
    gap: 0.6rem;
    padding: 0 0.4rem 0.2rem;
    background: var(--veil);
    font-size: 0.95rem;
    line-height: 1;
    white-space: nowrap;
    isolation: isolate;
  }
  i {
    position: absolute;
    z-index: -1;
    inset: auto 0 0;
    height: 0.2rem;
    background: var(--accent);
    transform-origin: left;
  }
</style>
