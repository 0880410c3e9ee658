<!--
  Takes the scene's place while the host marks each pupil on a screen that the room can see. It keeps the answer or the
  offer in sight, and shows nobody's prize, rung or place.
-->
<script lang="ts">
  import { prizeName } from '../../../messages/figures';
  import Fitted from '../../controls/Fitted.svelte';
  import { bankerLine, Offer } from '../room/scene-table';
  import { instructionFor } from '../room/words';
  import { say, t } from '../../words/words.svelte';
  import AnswerLine from './AnswerLine.svelte';
  import type { ConsoleController } from './controller.svelte';
  import MarkingGrid from './MarkingGrid.svelte';
  import { FEW_NAMES } from './name-grid';
  import QuestionLine from './QuestionLine.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { room } = $derived(controller.hosted);
  const { scene } = $derived(room);
  const offer = $derived(scene.way === 'deal' && scene.phase === 'offer' ? scene.offers.at(-1) : undefined);
  const count = $derived(controller.marking.listed.length);
  const [few, crowded] = $derived([count < FEW_NAMES, count > 50]);
</script>

<div class={['marking stack', { few, crowded }]}>
  {#if offer && scene.way === 'deal' && !crowded}
    <div class="offer">
      <Offer unit={scene.unit} prize={offer} line={few ? bankerLine(scene) : undefined} />
    </div>
  {:else}
    <div class="panel heading">
      {#if offer}
        <span class="money">
          <Fitted largest={3.4}>{t('marking.offer', { prize: prizeName(scene.unit, offer) })}</Fitted>
        </span>
      {:else if scene.way === 'deal'}
        <span><Fitted largest={2.6}>{say(instructionFor(room))}</Fitted></span>
      {:else if 'answer' in scene.question}
        <QuestionLine question={scene.question} largest={2.6} />
        <span class="answer">
          <Fitted largest={2.8}>
            <AnswerLine question={scene.question} answer={scene.question.answer} />
          </Fitted>
        </span>
      {/if}
    </div>
  {/if}
  <MarkingGrid {controller} />
</div>

<style>
  .marking {
    gap: 0.6rem;
    min-height: 0;
    animation: lights-up 0.2s;
  }
  .heading {
    display: flex;
    flex: 0 0 8.5rem;
    gap: 1.2rem;
    padding: 0.4rem 0.4rem 0.4rem 1.4rem;

    > span {
      text-align: center;
      display: flex;
      flex: 1;
    }
    > .answer {
      --right: var(--text);
      flex: 0 0 36%;
      padding: 0 0.8rem;
      border-radius: 1.1rem;
      background: var(--right-fill);
      animation: pop 0.35s var(--ease);
    }
  }
  .offer {
    display: flex;
    flex: 0 0 13rem;
    justify-content: center;
    min-height: 0;
  }
  .few .offer {
    flex-basis: min(24rem, 54%);
    margin-bottom: 0.6rem;
  }
  .crowded .heading {
    flex-basis: 5.6rem;
  }
</style>
