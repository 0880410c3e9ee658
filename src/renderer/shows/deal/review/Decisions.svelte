<script lang="ts">
  import Calculator from '@lucide/svelte/icons/calculator';
  import type { DealReview } from '../../../../engine/deal/advisor/review';
  import { app } from '../../../state/app.svelte';
  import { t } from '../../../words/words.svelte';
  import TemperamentChoice from '../TemperamentChoice.svelte';
  import Maths from './Maths.svelte';
  import Verdict from './Verdict.svelte';

  const { gameId }: { gameId: string } = $props();
  const temperament = $derived(app.lobby.player.remembered.temperament);
  let review: DealReview | null = $state.raw(null);
  let showsMaths = $state(false);
  $effect(
    () =>
      void app
        .accept(window.api.call('reviewDeal', { gameId, temperament }))
        .then((reply) => (review = reply)),
  );
</script>

<div class="decisions" aria-busy={!review}>
  {#if !review}
    <p class="muted working">{t('advisor.working')}</p>
  {:else if showsMaths}
    <Maths {review} />
  {:else}
    <Verdict {review} />
  {/if}
  <div class="row">
    <TemperamentChoice />
    <p class="muted note">{t(showsMaths ? `temperament.${temperament}.threshold` : 'decisions.judgedFor')}</p>
    <button class="button primary" onclick={() => (showsMaths = !showsMaths)}>
      <Calculator />{t(showsMaths ? 'decisions.hideMaths' : 'decisions.showMaths')}
    </button>
  </div>
</div>

<style>
  .decisions {
    display: grid;
    grid-template: minmax(0, 1fr) 3rem / minmax(0, 1fr);
    gap: 0.9rem;
  }
  .working {
    place-self: center;
  }
  .note {
    flex: 1;
  }
</style>
