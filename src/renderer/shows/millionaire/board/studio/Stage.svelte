<!--
  The top of the solo board: the studio, with the host's line on one side and a lifeline's help on the other.
  `room-for-stage.ts` says when there is room for it. `host.svelte.ts` names the situation, which gives the host a line and
  everyone a pose.
-->
<script lang="ts">
  import type { CurrentQuestion, PastQuestion } from '../../../../../engine/millionaire/view';
  import Confetti from '../../../../art/Confetti.svelte';
  import Bubble from '../../../../controls/Bubble.svelte';
  import { sayAll } from '../../../../words/words.svelte';
  import AudienceVote from '../AudienceVote.svelte';
  import type { MillionaireController } from '../millionaire-controller.svelte';
  import FriendCall from './FriendCall.svelte';
  import PrizeWon from './PrizeWon.svelte';
  import Studio from './Studio.svelte';

  const {
    controller,
    question,
  }: { controller: MillionaireController; question: CurrentQuestion | PastQuestion } = $props();
  const { view, presentation } = $derived(controller.board);
  const { friend, audience } = $derived(question.help);
  const line = $derived(sayAll(controller.host.says));
  const hasWon = $derived('answer' in question && question.outcome === 'right');
</script>

<div class="stage">
  <div class="scene"><Studio mood={controller.host.mood} tension={controller.tension} /></div>
  {#if view.ending?.kind === 'millionaire' && !presentation.isStill && !presentation.isQuick}<Confetti />{/if}
  <div class="said">
    {#if line}<Bubble from="right" largest={1.5}>{line}</Bubble>{/if}
  </div>
  {#if hasWon}
    <PrizeWon
      amount={view.ending?.winnings ?? view.current?.ifWithdraw ?? 0}
      isNet={controller.net !== null}
    />
  {:else if friend}
    <div class="help"><FriendCall {question} tip={friend} /></div>
  {:else if audience}
    <div class="help"><AudienceVote {audience} /></div>
  {/if}
</div>

<style>
  .stage {
    position: relative;
    container-type: size;
  }
  /* The studio reaches up behind the lifelines, and down behind the question. */
  .scene {
    position: absolute;
    z-index: -1;
    inset: -3.4rem -1.4rem -1.4rem;
  }
  /* The two people grow with the stage's height, and these take the width that they leave. */
  .said,
  .help {
    position: absolute;
    display: flex;
    width: min(17rem, 50cqw - 55cqh - 3.4rem);
  }
  .said {
    top: calc(12cqh - 0.8rem);
    right: calc(50cqw + 55cqh + 3.4rem);
    height: 5.4rem;
  }
  .help {
    --vote-width: 100%;
    top: 0;
    bottom: 0;
    left: calc(50cqw + 55cqh + 3.4rem);
    max-height: 13rem;
    margin: auto;
  }
</style>
