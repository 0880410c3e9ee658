<script lang="ts">
  import type { Replay } from '../../../contract/replies';
  import type { MillionaireView } from '../../../engine/millionaire/view';
  import { message } from '../../../messages/message';
  import ReviewFrame from '../../frame/ReviewFrame.svelte';
  import TurnControls from '../../frame/TurnControls.svelte';
  import QuestionArea from './board/QuestionArea.svelte';
  import MillionaireLayout from './board/MillionaireLayout.svelte';
  import { describeHelp, verdictOn } from './board/words';
  import OutcomeRow from './board/OutcomeRow.svelte';

  const { replay }: { replay: Replay<MillionaireView> } = $props();
  const { game, turns } = $derived(replay);
  let turn = $state(1);
  const view = $derived(turns[turn]?.view);
  const answered = $derived(turn > 0 ? view?.past[turns[turn - 1]?.view.past.length ?? 0] : undefined);
  const question = $derived(answered ?? view?.current);
  const text = $derived(
    answered
      ? verdictOn(answered)
      : turn > 0 && view?.current
        ? describeHelp(turns[turn]?.move, view.current)
        : message('climb.start'),
  );
</script>

<ReviewFrame {game}>
  {#if view && question}
    <MillionaireLayout {view} at={question.number}>
      <OutcomeRow {view} />
      <QuestionArea {question} explains />
      <TurnControls bind:turn last={turns.length - 1} {text} />
    </MillionaireLayout>
  {/if}
</ReviewFrame>
