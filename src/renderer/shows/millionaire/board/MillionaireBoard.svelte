<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { message } from '../../../../messages/message';
  import Instruction from '../../../board/Instruction.svelte';
  import Marked from '../../../words/Marked.svelte';
  import { say, sayAll, t } from '../../../words/words.svelte';
  import BigSteps from './BigSteps.svelte';
  import OutcomeRow from './OutcomeRow.svelte';
  import QuestionArea from './QuestionArea.svelte';
  import Lifelines from './Lifelines.svelte';
  import type { MillionaireController } from './millionaire-controller.svelte';
  import MillionaireLayout from './MillionaireLayout.svelte';
  import RepeatButton from './RepeatButton.svelte';
  import SafetyNet from './SafetyNet.svelte';
  import Stakes from './Stakes.svelte';
  import HostCorner from './studio/HostCorner.svelte';
  import { hasRoomForStage } from './studio/room-for-stage';
  import Stage from './studio/Stage.svelte';
  import { countOf, prize, wordsFor } from './words';

  /** `hasBigSteps` is for a child who cannot read. */
  const { controller, hasBigSteps }: { controller: MillionaireController; hasBigSteps: boolean } = $props();
  const { board, question, net, host } = $derived(controller);
  const { view } = $derived(board);
  const isStaged = $derived(question !== undefined && !host.isCalm && hasRoomForStage(question));
  const reader = untrack(() => controller.reader);
  reader?.readWhileShown(() => controller.scriptWithHost);
</script>

{#snippet bigSteps(line: Snippet)}<BigSteps {controller} {line} />{/snippet}

{#snippet corner()}<HostCorner mood={host.mood} line={sayAll(host.says)} />{/snippet}

{#if question}
  <MillionaireLayout
    {view}
    at={question.number}
    isQuick={board.presentation.isQuick}
    overLadder={isStaged ? undefined : corner}
  >
    <Lifelines
      {question}
      lifelines={view.lifelines}
      leaving={wordsFor('withdraw', view).name}
      input={board}
    />
    {#if isStaged}<Stage {controller} {question} />{/if}
    <QuestionArea
      {question}
      {isStaged}
      explains={'answer' in question && question.outcome !== 'right'}
      selected={board.selected}
      locked={board.playing}
      draft={controller.keyReader.draft}
      ondraft={(draft) => controller.keyReader.setDraft?.(draft)}
      onselect={(response) => board.select(response)}
    >
      {#snippet overQuestion()}
        {#if reader}
          <RepeatButton {reader} script={() => controller.script} isCovered={board.presentation.isCovered} />
        {/if}
        {#if net && !isStaged}<SafetyNet unit={{ id: 'millionaire.money' }} prize={net} />{/if}
      {/snippet}
      {#if view.rungsWon !== undefined}
        <div class="slim outcomes"><OutcomeRow {view} isBlank /></div>
      {:else if !view.hasPrizes}
        <p class={['tally', { slim: hasBigSteps }]}>
          {#if question.topicName}<span class="muted topic">{say(question.topicName)}</span>{/if}
          {t('stakes.rightSoFar', { count: countOf(view, 'right') })}
        </p>
      {:else if !('answer' in question)}
        <Stakes {question} />
      {:else if view.ending}
        <p class={['tally', { nothing: view.ending.winnings === 0 }]}>
          <Marked message={message('stakes.leaveWith', { amount: prize(view.ending.winnings) })} />
        </p>
      {:else if net && isStaged}
        <p class="tally">{t('net.kept')}</p>
      {:else if question.outcome === 'right'}
        <p class="tally">
          <Marked message={message('stakes.banked', { amount: prize(view.current?.ifWithdraw ?? 0) })} />
        </p>
      {/if}
    </QuestionArea>
    <Instruction {controller} children={hasBigSteps ? bigSteps : undefined} />
  </MillionaireLayout>
{/if}

<style>
  .tally {
    margin: auto;
    font-size: var(--tally-size, 2.2rem);
    text-align: center;
    animation: pop 0.35s var(--ease);
  }
  .nothing :global(.money) {
    color: inherit;
  }
  .topic {
    display: block;
    font-size: 1.3rem;
  }
  .outcomes {
    margin: auto;
    zoom: 0.7;
  }
  .tally.slim {
    font-size: 1.3rem;

    .topic {
      display: inline;
      margin-right: 1rem;
    }
  }
</style>
