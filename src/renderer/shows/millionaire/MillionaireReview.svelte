<script lang="ts">
  import type { Replay } from '../../../contract/replies';
  import type { MillionaireView } from '../../../engine/millionaire/view';
  import { message } from '../../../messages/message';
  import ReviewFrame from '../../shell/ReviewFrame.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import Floor from './board/Floor.svelte';
  import MillionaireSet from './board/MillionaireSet.svelte';
  import { helpBrought, verdictOn } from './board/words';
  import Climb from './Climb.svelte';

  const { replay }: { replay: Replay<MillionaireView> } = $props();
  const { game, turns } = $derived(replay);
  let step = $state(1);
  const view = $derived(turns[step]?.view);
  const answered = $derived(step > 0 ? view?.past[turns[step - 1]?.view.past.length ?? 0] : undefined);
  const question = $derived(answered ?? view?.current);
  const text = $derived(
    answered
      ? verdictOn(answered)
      : step > 0 && view?.current
        ? helpBrought(turns[step]?.move, view.current)
        : message('climb.start'),
  );
</script>

<ReviewFrame {game}>
  {#if view && question}
    <MillionaireSet {view} at={question.number}>
      <Climb {view} />
      <Floor {question} explains />
      <Stepper bind:step last={turns.length - 1} {text} />
    </MillionaireSet>
  {/if}
</ReviewFrame>
