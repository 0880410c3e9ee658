<script lang="ts">
  import type { MillionaireView } from '../../engine/millionaire/view';
  import type { Move } from '../../engine/record';
  import type { GameHeading } from '../../preload/replies';
  import Answers from '../millionaire/Answers.svelte';
  import QuestionPlate from '../millionaire/QuestionPlate.svelte';
  import Set from '../millionaire/Set.svelte';
  import { verdictOn } from '../millionaire/words';
  import Climb from '../result/Climb.svelte';
  import ReviewFrame from './ReviewFrame.svelte';
  import Stepper from './Stepper.svelte';

  const { game, steps }: { game: GameHeading; steps: { move: Move | null; view: MillionaireView }[] } =
    $props();
  let step = $state(1);
  const view = $derived(steps[step]?.view);
  const answered = $derived(step > 0 ? view?.past[steps[step - 1]?.view.past.length ?? 0] : undefined);
  const question = $derived(answered ?? view?.current);
</script>

<ReviewFrame {game}>
  {#if view && question}
    <Set {view} at={question.number}>
      <Climb {view} />
      <QuestionPlate {question} />
      <Answers {question} legalMoves={view.legalMoves} />
      <div class="row"></div>
      <Stepper
        bind:step
        last={steps.length - 1}
        text={answered ? verdictOn(answered) : 'The first question'}
      />
    </Set>
  {/if}
</ReviewFrame>
