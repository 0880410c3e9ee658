<!-- A board's amounts in a row of cases that grow with them. Each flies out from the prize above, one `--beat` after the last. -->
<script lang="ts">
  import type { Cents } from '../../../engine/money';
  import Briefcase from '../../art/Briefcase.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import { say, t } from '../../words/words.svelte';
  import { billMoney } from './bill-story';

  const { amounts }: { amounts: Cents[] } = $props();
  const mean = $derived(amounts.reduce((sum, amount) => sum + amount) / amounts.length);
</script>

<ol aria-label={t('bill.cases')}>
  {#each amounts as amount, place (amount)}
    <li class={{ top: place === amounts.length - 1 }} style:--place={place}>
      <svg viewBox="0 0 100 80" aria-hidden="true">
        <Briefcase isCrimson={amount > mean} />
        <rect x="8" y="19" width="84" height="52" rx="4" />
      </svg>
      <p class={{ money: amount >= mean }}>
        <Fitted largest={1.1 + place / 10}>{say(billMoney(amount))}</Fitted>
      </p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.35rem;
    align-items: end;
    width: min(100%, 76rem);
    margin: 0;
    padding: 0;
    border-bottom: 0.25rem solid var(--set-light);
    list-style: none;
  }
  li {
    position: relative;
    flex: calc(14 + var(--place)) 1 0;
    animation: deal 0.5s calc((var(--place) + 5) * var(--beat)) var(--ease) backwards;
  }
  .top {
    flex-grow: 30;
  }
  svg {
    display: block;
  }
  rect {
    fill: var(--night);
  }
  p {
    position: absolute;
    inset: 24% 10.5% 11%;
    display: flex;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(calc((5.5 - var(--place)) * 6.8rem), -15rem) scale(0.3);
    }
  }
</style>
