<!-- Shows the mean of the remaining amounts, and the division that gives it. -->
<script lang="ts">
  import type { Cents } from '../../../../engine/money';
  import type { Unit } from '../../../../engine/prize';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { expectedValue } from './words';

  interface Props {
    unit: Unit;
    count: number;
    sum: Cents;
    /** The largest font size, in rem. */
    largest: number;
  }
  const { unit, count, sum, largest }: Props = $props();
</script>

<div>
  <h2 class="eyebrow">{t('odds.expected')}</h2>
  <p class="muted">{t('odds.sumInWords')}</p>
  <Fitted {largest}>
    <strong translate="no">{say(expectedValue(unit, count, sum))}</strong>
  </Fitted>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    text-align: center;
  }
  h2,
  p {
    font-size: inherit;
  }
  strong {
    white-space: nowrap;
  }
</style>
