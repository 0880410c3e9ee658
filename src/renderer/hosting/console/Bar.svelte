<!-- The host's controls, each always in the same place: Undo, the instruction, the responses to enter, and Next. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { message, type Message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import { app } from '../../state/app.svelte';
  import { nameOf } from '../room/scene-table';
  import RoomInstruction from '../room/RoomInstruction.svelte';
  import Badge from '../teams/Badge.svelte';
  import { responseName } from '../teams/words';
  import { say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { draftingIn, faultOf } from './draft';
  import { keyFor } from './keys';
  import OfferForm from './OfferForm.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { room, controls, turn, secrets } = $derived(controller.hosted);
  const { scene } = $derived(room);
  const question = $derived('question' in scene ? scene.question : null);
  const fault = $derived.by(() => {
    const drafting = draftingIn(controller.hosted);
    return drafting && controller.draft !== null ? faultOf(drafting, controller.draft) : null;
  });

  const next: Message | null = $derived.by(() => {
    const { selected, draft, drafted } = controller;
    if (typeof selected === 'number')
      return message(scene.phase === 'pick' ? 'case.take' : 'case.open', { number: selected });
    if (selected === 'fifty-fifty' || selected === 'jump' || selected === 'friend' || selected === 'withdraw')
      return message('action.confirm', { move: nameOf(selected, question) });
    if (selected) return message('action.confirm', { move: message('action.finish') });
    if (draft !== null) return drafted && message('next.enter');
    if (controls.next === 'choices' && question?.kind === 'order') return message('next.things');
    return controls.next && message(`next.${controls.next}`);
  });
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
  {:else}
    <p tabindex="-1" data-default-focus>
      {#if scene.way === 'deal' && controller.typed && controller.selected === null}
        <Fitted largest={1.5}>
          {t('case.notOnStage', { typed: controller.typed, last: scene.tiles.length })}
        </Fitted>
      {:else if fault}
        <Fitted largest={1.5}>{say(fault)}</Fitted>
      {:else}
        <RoomInstruction {room} largest={1.7} />
      {/if}
    </p>
    {#if responses.length > 0 && controller.team !== null}
      <div
        class="row pad"
        role="group"
        aria-label={t('entry.for', { team: room.seats[controller.team]?.name ?? '' })}
        data-repeats
      >
        <Badge seat={{ position: controller.team }} />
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
    {#if room.podium && !next}
      <!-- The report is not a step, so that Space or a clicker cannot put it in front of the room. -->
      <button
        class="button primary next"
        onclick={() => app.enter({ name: 'report', gameId: controller.hosted.id })}
      >
        {t('host.report')}
      </button>
    {:else}
      <button
        class="button primary next"
        disabled={!next}
        onclick={() => controller.enqueue(() => controller.confirmOrNext())}
      >
        {say(next ?? message('next.none'))}<kbd aria-hidden="true">{t('key.space')}</kbd>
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
    font-size: 1.2rem;
  }
</style>
