<!-- A finished double bill from left to right: what Millionaire paid, and what it became with the Banker. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { ShownGame } from '../../../contract/replies';
  import type { Cents } from '../../../engine/money';
  import type { Show } from '../../../engine/show-ids';
  import type { Message } from '../../../messages/message';
  import { uiOf } from '../../shows/table';
  import Maths from '../../words/Maths.svelte';
  import { say, t } from '../../words/words.svelte';
  import { billMoney, firstRecapOf } from './bill-story';

  const { game, prize, winnings }: { game: ShownGame; prize: Cents; winnings: Cents } = $props();
  const Arrow = $derived(winnings > prize ? TrendingUp : winnings < prize ? TrendingDown : ArrowRight);
</script>

{#snippet half(show: Show, amount: Cents, story: Message)}
  <div class="half" data-show={show}>
    <p class="row spread">
      <strong>{t(`${show}.name`)}</strong>
      <span class={['amount', { money: amount > 0 }]}>{say(billMoney(amount))}</span>
    </p>
    <p class="muted"><Maths line={story} /></p>
  </div>
{/snippet}

<div class="halves">
  {@render half('millionaire', prize, firstRecapOf(game).story)}
  <span class={['arrow', { up: winnings > prize }]}><Arrow /></span>
  {@render half('deal', winnings, uiOf('deal').recap(game.view).story)}
</div>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.8rem;
  }
  .half {
    padding: 0.6rem 1.2rem 0.8rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(var(--raised), var(--panel));
    font-size: 1.1rem;
  }
  .amount {
    font-size: 1.7rem;
    font-weight: 750;
    white-space: nowrap;
  }
  .arrow {
    display: flex;
    align-self: center;
    color: var(--muted);
    font-size: 2.2rem;
  }
  .up {
    color: var(--right);
  }
</style>
