<!-- A tie that is too large to name. It stands under the leaders, or in their place if it is for the lead. -->
<script lang="ts">
  import User from '@lucide/svelte/icons/user-round';
  import type { Leaders } from '../../../engine/hosting/ranking';
  import type { Unit } from '../../../engine/prize';
  import { prizeName } from '../../../messages/figures';
  import Fitted from '../../controls/Fitted.svelte';
  import { t } from '../../words/words.svelte';
  import { colourOf } from '../teams/colour';
  import { placeName } from '../teams/words';

  interface Props {
    group: NonNullable<Leaders['unnamed']>;
    unit: Unit;
    isAlone?: boolean;
  }
  const { group, unit, isAlone }: Props = $props();
  const { count, place, prize } = $derived(group);
</script>

<div class={{ alone: isAlone }}>
  {#if isAlone}
    <span class="crowd" aria-hidden="true" style:font-size="{Math.min(6, 23 / Math.sqrt(count))}rem">
      {#each { length: count }, index (index)}
        <span style:color={colourOf(index)} style:animation-delay="{(index / count) * 0.8}s">
          <User fill="currentColor" />
        </span>
      {/each}
    </span>
  {/if}
  <p>
    <Fitted largest={isAlone ? 3 : 1.9}>
      {t('room.sharing', { count, place: placeName(place), prize: prizeName(unit, prize) })}
    </Fitted>
  </p>
</div>

<style>
  .alone {
    align-self: center;

    p {
      height: 6rem;
      color: var(--text);
    }
  }
  .crowd {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    max-width: 56rem;
    margin: auto;

    span {
      display: flex;
      animation: rise 0.4s var(--ease) backwards;
    }
  }
  p {
    display: flex;
    height: 3.4rem;
    color: var(--muted);
    font-weight: 650;
    text-align: center;
  }
</style>
