<!-- The host's controls, each always in the same place: Undo, the instruction, the responses to enter, and Next. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { readNumeral } from '../../../engine/questions/kinds/numeral';
  import { message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import { canBecomeNumber } from '../../input/typed-number';
  import RoomInstruction from '../room/RoomInstruction.svelte';
  import Badge from '../teams/Badge.svelte';
  import { responseName } from '../teams/words';
  import { decimalSign, say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import EstimateForm from './deal/EstimateForm.svelte';
  import { draftingIn, faultOf } from './draft';
  import GuessForm from './GuessForm.svelte';
  import { keyFor } from './keys';
  import { nextLabelOf } from './next-label';
  import OfferForm from './OfferForm.svelte';
  import { panelLayoutOf } from './panel-layout';
  import ByHand from './phones/ByHand.svelte';
  import PodiumButtons from './PodiumButtons.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { seat, marking, guess } = $derived(controller);
  const { room, controls, turn, secrets } = $derived(controller.hosted);
  const { scene } = $derived(room);
  const question = $derived('question' in scene ? scene.question : null);
  const fault = $derived.by(() => {
    if (guess && !readNumeral(guess, decimalSign()) && !canBecomeNumber(guess, decimalSign()))
      return message('typed.notANumber', { typed: guess });
    const drafting = draftingIn(controller.hosted);
    return drafting && controller.draft !== null ? faultOf(drafting, controller.draft) : null;
  });
  const next = $derived(nextLabelOf(controller));
  const isTyping = $derived(room.tieBreak !== null && seat !== undefined);
  /** Whether the private panel has the field for a tie-break's guesses. */
  const isGuessInPanel = $derived(Boolean(secrets && room.tieBreak && panelLayoutOf(controller).isStacked));
  const responses = $derived.by(() => {
    // A contestant's answer is clicked on the board itself.
    if (scene.way === 'hot-seat') return [];
    // A room that can see this window would see which mark is clicked, so those buttons wait for the reveal.
    const isTooEarly = question && !('answer' in question) && !secrets;
    return isTooEarly && controls.responses.includes('right') ? [] : controls.responses;
  });
  const isAsked = $derived(controller.allows('offer') && !room.picked);
</script>

<div class="bar row" role="group" aria-label={t('host.controls')}>
  <button
    class="button"
    title={t('host.undoTip')}
    disabled={turn === 0}
    data-repeats
    onclick={() => controller.enqueue(() => controller.undo())}
  >
    <Undo />{t('host.undo')}
  </button>
  {#if isAsked}
    <OfferForm {controller} />
  {:else if scene.way === 'deal' && scene.estimates === 'open' && !room.picked}
    <EstimateForm {controller} />
  {:else}
    <p tabindex="-1" data-default-focus={!isTyping || undefined}>
      {#if scene.way === 'deal' && controller.typed && controller.selected === null}
        <Fitted largest={1.5}>
          {t('case.notOnStage', { typed: controller.typed, last: scene.tiles.length })}
        </Fitted>
      {:else if fault}
        <Fitted largest={1.5}>{say(fault)}</Fitted>
      {:else if marking.coversScene || marking.step === 'rest'}
        <Fitted largest={1.7}><strong>{say(marking.instruction)}</strong></Fitted>
      {:else}
        <!-- Beside a grid that tells the host whom to tap, the label says that this line is for someone else. -->
        {#if (secrets && marking.sides) || isGuessInPanel}<span class="eyebrow">
            {t('marking.roomIsTold')}
          </span>{/if}
        <RoomInstruction {room} largest={1.7} />
      {/if}
    </p>
    {#if seat && isTyping}
      {#if !isGuessInPanel}<GuessForm {controller} {seat} />{/if}
    {:else if seat && responses.length > 0}
      <div class="row pad" role="group" aria-label={t('entry.for', { team: seat.name })} data-repeats>
        <Badge {seat} />
        {#each responses as response (response)}
          {const [name, key] = $derived([say(responseName(response)), keyFor(response)])}
          <button
            class={['button', { round: name === key }]}
            aria-keyshortcuts={key}
            onclick={() => controller.enter(response)}
          >
            {name}{#if name !== key}<kbd aria-hidden="true">{key}</kbd>{/if}
          </button>
        {/each}
      </div>
    {/if}
    {#if room.hasPhones}<ByHand {controller} />{/if}
    {#if room.podium}<PodiumButtons {controller} />{/if}
    {#if next || !room.podium}
      <button
        class="button primary next"
        disabled={!next}
        onclick={() => controller.enqueue(() => controller.confirmOrNext())}
      >
        <span>{say(next ?? message(room.showsLobby ? 'next.begin' : 'next.none'))}</span><kbd
          aria-hidden="true"
        >
          {t('key.space')}
        </kbd>
      </button>
    {/if}
  {/if}
</div>

<style>
  .bar {
    grid-column: 1 / -1;
  }
  .button {
    height: 3.1rem;
  }
  p {
    display: flex;
    flex: 1;
    align-self: stretch;
    border-radius: 1rem;
    text-align: center;

    &:focus-visible {
      outline: none;
      background: var(--veil);
    }
  }
  .eyebrow {
    align-self: center;
    max-width: 6.6rem;
    margin-inline: 1rem 0.5rem;
    line-height: 1.15;
    text-align: start;
  }
  .pad {
    flex: none;
    gap: 0.3rem;

    .button {
      min-width: 3.1rem;
      padding: 0 0.7em;
    }
    .round {
      padding: 0;
      font-size: 1.4rem;
    }
  }
  .next {
    min-width: 14.5rem;
    max-width: 27rem;
    font-size: 1.2rem;

    span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
</style>
