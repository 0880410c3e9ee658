<script lang="ts">
  import type { MillionaireView } from '../../engine/millionaire/view';
  import type { Move } from '../../engine/record';
  import type { GameHeading } from '../../preload/replies';
  import Floor from '../millionaire/Floor.svelte';
  import Set from '../millionaire/Set.svelte';
  import { helpFrom, verdictOn } from '../millionaire/words';
  import Climb from '../result/Climb.svelte';
  import ReviewFrame from './ReviewFrame.svelte';
  import Stepper from './Stepper.svelte';

  const { game, steps }: { game: GameHeading; steps: { move: Move | null; view: MillionaireView }[] } =
    $props();
  let step = $state(1);
  const view = $derived(steps[step]?.view);
  const answered = $derived(step > 0 ? view?.past[steps[step - 1]?.view.past.length ?? 0] : undefined);
  const question = $derived(answered ?? view?.current);
  const text = $derived(
    answered
      ? verdictOn(answered)
      : step > 0 && view?.current
        ? helpFrom(steps[step]?.move, view.current)
        : 'The first question',
  );
</script>

<ReviewFrame {game}>
  {#if view && question}
    <Set {view} at={question.number} isPractice={game.kind === 'practice'}>
      <Climb {view} />
      <Floor {question} explains />
      <Stepper bind:step last={steps.length - 1} {text} />
    </Set>
  {/if}
</ReviewFrame>
