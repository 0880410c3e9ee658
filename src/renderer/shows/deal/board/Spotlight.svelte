<!-- Shows the current event over the cases: a case being opened, an offer, or the last two cases. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { message } from '../../../../messages/message';
  import Briefcase from '../../../art/Briefcase.svelte';
  import { ignoreClicksBriefly } from '../../../input/new-controls';
  import { say, t } from '../../../words/words.svelte';
  import { PAUSE_MS, type DealController } from './deal-controller.svelte';
  import FinalCases from './FinalCases.svelte';
  import Offer from './Offer.svelte';
  import OpenCase from './OpenCase.svelte';
  import { DECISION_KEYS, type Decision } from './words';

  const { controller }: { controller: DealController } = $props();
  const { board, opening, phone, isForFun } = $derived(controller);
  const view = $derived(board.view);
</script>

<!--
  These buttons appear where the cases were, so a stray click could hit one. A click on a button that ends the game
  therefore only selects it, and the player must confirm.
-->
{#snippet decide(move: Decision)}
  <button
    class={['button', 'large', 'decision', { primary: board.selected === move }]}
    data-move={move}
    {@attach ignoreClicksBriefly}
    aria-pressed={board.selected === move}
    aria-keyshortcuts={DECISION_KEYS[move]}
    disabled={board.playing !== null}
    onclick={() => (move === 'no-deal' ? board.play(move) : board.select(move))}
  >
    {say(controller.nameOf(move))}<kbd aria-hidden="true">{DECISION_KEYS[move]}</kbd>
  </button>
{/snippet}

{#snippet lastCase(number: number | null | undefined, move: Decision)}
  <div class="stack last-case">
    <svg viewBox="0 0 100 80" aria-hidden="true"><Briefcase {number} isCrimson={move === 'keep'} /></svg>
    {@render decide(move)}
  </div>
{/snippet}

{#if opening}
  <OpenCase unit={view.unit} opened={opening} caption={t('case.numbered', { number: opening.number })} />
{:else if view.ending}
  <FinalCases {view} ending={view.ending} />
{:else if view.phase === 'offer'}
  <Offer
    unit={view.unit}
    prize={phone === 'ringing' ? null : { amount: view.offers.at(-1) ?? 0 }}
    line={controller.bankerLine}
    countMs={phone ? PAUSE_MS.counting : 0}
    caption={isForFun ? message('playOn.caption') : undefined}
  >
    <div class={['row', { narrow: controller.hasAdvisor && controller.showsOdds }]}>
      {#if !isForFun}{@render decide('deal')}{/if}
      {@render decide('no-deal')}
    </div>
    {#if controller.hasAdvisor && !controller.showsOdds}
      <button class="button quiet advisor" onclick={() => (controller.showsOdds = true)}>
        <Lightbulb />{t('advisor.title')}
      </button>
    {/if}
  </Offer>
{:else if view.phase === 'swap'}
  {@render lastCase(view.playerCase, 'keep')}
  {@render lastCase(view.onStage[0], 'swap')}
{/if}

<style>
  .decision {
    min-width: 11.5rem;
    height: 3.8rem;
    padding: 0 1.2rem;
    border-color: var(--accent);
    font-size: 1.6rem;
    font-weight: 700;

    &:not(.primary, :hover) {
      background: var(--raised);
    }
  }
  /* Beside the advisor, the offer has half of its usual width. */
  .narrow .decision {
    min-width: 9.5rem;
    height: 3.3rem;
    padding: 0 1rem;
    font-size: 1.35rem;
  }
  .advisor {
    margin-top: 0.2rem;
  }
  .last-case {
    width: 18.5rem;
    margin: 0 1rem;
    animation: pop 0.3s var(--ease);
  }
</style>
