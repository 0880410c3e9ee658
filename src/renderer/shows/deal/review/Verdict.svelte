<!-- The Banker sums up the game, over a card for each round and one for the winnings. -->
<script lang="ts">
  import type { DealReview } from '../../../../engine/deal/advisor/review';
  import Briefcase from '../../../art/Briefcase.svelte';
  import Bubble from '../../../controls/Bubble.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Banker from '../board/Banker.svelte';
  import Shrunk from '../board/Shrunk.svelte';
  import { cash } from '../board/words';
  import GradeMark from './GradeMark.svelte';
  import { luckLine, tally } from './verdict';

  const { review }: { review: DealReview } = $props();
  const { rounds, winnings } = $derived(review);
  /** Every offer is set at the size at which the highest fits. */
  const highest = $derived(say(cash(Math.max(...rounds.map(({ offer }) => offer)))));
  const won = $derived(say(cash(winnings)));
</script>

<div class="verdict">
  <div class="call">
    <div class="office"><Banker /></div>
    <div class="speech" aria-live="polite">
      <Bubble from="left" largest={2.4}>
        <strong>{say(tally(rounds))}</strong>
        <span class="luck">{say(luckLine(review))}</span>
      </Bubble>
    </div>
  </div>
  <ol aria-label={t('decisions.title')}>
    {#each rounds as round, index (round.round)}
      <li style:--place={index}>
        <h2 class="eyebrow">{t('decisions.roundOffer', { round: round.round })}</h2>
        <strong class="amount"><Shrunk text={highest}>{say(cash(round.offer))}</Shrunk></strong>
        <span class="said">{t(round.choice === 'deal' ? 'move.deal' : 'move.no-deal')}</span>
        <GradeMark {round} isFilled />
      </li>
    {/each}
    <li class={['end', { won: winnings > 0 }]} style:--place={rounds.length}>
      <svg viewBox="0 0 100 80" aria-hidden="true"><Briefcase isCrimson /></svg>
      <h2>{t('decisions.winnings')}</h2>
      <strong class="amount"><Shrunk text={won}>{won}</Shrunk></strong>
    </li>
  </ol>
</div>

<style>
  .verdict {
    display: grid;
    grid-template: minmax(0, 17rem) auto / minmax(0, 1fr);
    gap: 1.2rem;
    align-content: center;
  }
  .call {
    display: flex;
    overflow: hidden;
    border: var(--hairline) solid var(--glow);
    border-radius: var(--radius-large);
    background: radial-gradient(80% 140% at 20% 30%, var(--set-lit), var(--panel));
  }
  .office {
    position: relative;
    width: 13rem;
  }
  .speech {
    display: flex;
    flex: 1;
    align-self: center;
    height: min(76%, 10.5rem);
    margin: 0 2.4rem;
  }
  .luck {
    display: block;
    margin-top: 0.2em;
    font-size: 0.75em;
    font-weight: 500;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem;
    justify-content: center;
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    width: calc(20% - 0.75rem);
    height: clamp(9.8rem, 21.5vh, 12rem);
    padding-top: 0.8rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(var(--raised), var(--panel));
    box-shadow: var(--shadow);
    text-align: center;
    animation: rise 0.3s var(--ease) calc(var(--place) * 50ms) backwards;
  }
  .amount {
    padding: 0 0.7rem;
    font-size: 2rem;
    font-weight: 750;
    line-height: 1.15;
  }
  .said {
    color: var(--accent);
    font-size: 1.25rem;
    font-weight: 600;
  }
  .end {
    gap: 0.2rem;
    justify-content: center;
    padding: 0;

    h2 {
      font-size: 1.25rem;
    }
  }
  .won {
    border-color: var(--gold-light);
    background: var(--gold-fill);
    color: var(--ink);
  }
  svg {
    height: 3.6rem;
  }
</style>
