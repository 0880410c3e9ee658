<script lang="ts">
  import type { Replay } from '../../../contract/replies';
  import type { MillionaireView } from '../../../engine/millionaire/view';
  import { message } from '../../../messages/message';
  import ReviewFrame from '../../frame/ReviewFrame.svelte';
  import TurnControls from '../../frame/TurnControls.svelte';
  import Floor from './board/Floor.svelte';
  import MillionaireSet from './board/MillionaireSet.svelte';
  import { helpBrought, verdictOn } from './board/words';
  import Climb from './Climb.svelte';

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
        ? helpBrought(turns[turn]?.move, view.current)
        : message('climb.start'),
  );
</script>

<ReviewFrame {game}>
  {#if view && question}
    <MillionaireSet {view} at={question.number}>
      <Climb {view} />
      <Floor {question} explains />
      <TurnControls bind:turn last={turns.length - 1} {text} />
    </MillionaireSet>
  {/if}
</ReviewFrame>
