<!-- The bar's controls for what phones have not sent: an order, a show of hands, or a mark. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { focusDefault } from '../../../input/focus';
  import { t } from '../../../words/words.svelte';
  import { awaitedByHand } from '../by-hand';
  import type { ConsoleController } from '../controller.svelte';
  import { keyFor } from '../keys';
  import OrderForm from './OrderForm.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { marking, hosted } = $derived(controller);
  const { room, door, secrets } = $derived(hosted);
  const unheard = $derived.by(() => {
    const ids = room.finger ? awaitedByHand(hosted) : [];
    return door?.seats.filter(({ id }) => ids.includes(id)) ?? [];
  });

  function openGrid(): void {
    marking.open();
    focusDefault();
  }
</script>

{#if unheard.length > 0}
  <OrderForm {controller} seats={unheard} />
{:else if room.scene.way === 'hot-seat' && room.scene.poll}
  <button class="button" aria-keyshortcuts={keyFor('audience')} onclick={() => controller.select('audience')}>
    <Hand />{t('vote.addHands')}<kbd aria-hidden="true">{keyFor('audience')}</kbd>
  </button>
{:else if !secrets && marking.isDue && !marking.coversScene && !marking.step && marking.listed.length > 0}
  <button class="button" aria-keyshortcuts="ArrowDown" onclick={openGrid}>
    <Hand />{t('byHand.enter')}<kbd aria-hidden="true">↓</kbd>
  </button>
{/if}

<style>
  .button {
    height: 3.1rem;
  }
</style>
