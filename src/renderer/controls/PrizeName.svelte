<!-- An amount, or a prize in words. One of someone's own can be long, so it is fitted to its parent, a flex box. -->
<script lang="ts">
  import type { Prize, Unit } from '../../engine/prize';
  import { amountIn, prizeName } from '../../messages/figures';
  import OwnText from '../words/OwnText.svelte';
  import { say, t } from '../words/words.svelte';
  import Fitted from './Fitted.svelte';

  interface Props {
    unit: Unit;
    prize: Prize | null;
    /** In rem. */
    largest: number;
    /** Adds what a prize in words is worth, unless that is hidden. */
    withValue?: boolean;
    /** For a place too tight even for the shows' own money. */
    isFitted?: boolean;
  }
  const { unit, prize, largest, withValue, isFitted }: Props = $props();
  const name = $derived(say(prizeName(unit, prize)));
</script>

{#if 'id' in unit && !prize?.words && !isFitted}
  {name}
{:else}
  <Fitted {largest}>
    <OwnText text={name} />
    {#if withValue && prize?.words && prize.amount !== null}
      <small translate="no">{t('prize.worth', { amount: amountIn(unit, prize.amount) })}</small>
    {/if}
  </Fitted>
{/if}

<style>
  small {
    display: block;
    line-height: 1.02;
    font-size: 0.72em;
    font-weight: 500;
  }
</style>
