<!--
  An amount, or a prize in words. A prize or a unit that a host has typed can be long, so it is shrunk to fit its
  parent. The parent must be a flex box.
-->
<script lang="ts">
  import type { Prize, Unit } from '../../engine/prize';
  import { amountIn, prizeName } from '../../messages/figures';
  import OwnText from '../words/OwnText.svelte';
  import { say, t } from '../words/words.svelte';
  import Fitted from './Fitted.svelte';

  interface Props {
    unit: Unit;
    prize: Prize | null;
    /** The largest font size for fitted text, in rem. */
    largest: number;
    /** Also shows what a prize in words is worth, unless its value is hidden. */
    withValue?: boolean;
    /** Fits the text even if it is an amount of a show's own money. Use it where there is very little space. */
    isFitted?: boolean;
    /** How many characters of a show's own money have room. A region's sign can make an amount longer, and it is then fitted. */
    room?: number;
  }
  const { unit, prize, largest, withValue, isFitted, room = Infinity }: Props = $props();
  const name = $derived(say(prizeName(unit, prize)));
</script>

{#if 'id' in unit && !prize?.words && !isFitted && name.length <= room}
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
    padding-bottom: 0.2em;
    line-height: 1.02;
    font-size: 0.72em;
    font-weight: 500;
  }
</style>
