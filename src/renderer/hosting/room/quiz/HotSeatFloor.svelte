<!-- The hot seat in the studio, over its question. The host is a person in the room, so the drawn one has no lines. -->
<script lang="ts">
  import type { TimerReading } from '../../../../contract/hosting';
  import type { HotSeatScene } from '../../../../engine/hosting/modes/hot-seat';
  import type { SeatInRoom } from '../../../../engine/hosting/view';
  import type { Presentation } from '../../../board/presentation';
  import Temporary from '../../../board/Temporary.svelte';
  import AudienceVote from '../../../shows/millionaire/board/AudienceVote.svelte';
  import { NET_MS, tensionAt } from '../../../shows/millionaire/board/ladder-progress';
  import QuestionPlate from '../../../shows/millionaire/board/QuestionPlate.svelte';
  import SafetyNet from '../../../shows/millionaire/board/SafetyNet.svelte';
  import Studio from '../../../shows/millionaire/board/studio/Studio.svelte';
  import { t } from '../../../words/words.svelte';
  import type { HostInput } from '../host-input';
  import TeamCards from '../TeamCards.svelte';
  import Choices from './Choices.svelte';
  import Countdown from './Countdown.svelte';
  import { moodOf } from './hot-seat-mood';
  import { netReachedIn } from './net';

  interface Props {
    scene: HotSeatScene;
    seats: SeatInRoom[];
    timer: TimerReading | null;
    presentation: Presentation;
    host?: HostInput;
  }
  const { scene, seats, timer, presentation, host }: Props = $props();
  const { question, poll, unit, ladder, answer, isForFun } = $derived(scene);
  const audience = $derived(question.help.audience ?? (poll ? question.choices.map(() => 0) : null));
  const net = $derived(netReachedIn(scene));
</script>

<div class="floor" data-repeats>
  <div class="stage">
    <div class="studio">
      <Studio mood={moodOf(scene)} tension={isForFun ? 0 : tensionAt(ladder, question.number)} />
    </div>
    <div class="stack side">
      {#if timer}<Countdown {timer} {presentation} />{/if}
      {#if poll}<p class="panel">{t('vote.count', { count: poll.voted, voters: poll.voters })}</p>{/if}
    </div>
    <div class="contestant"><TeamCards {seats} {unit} columns={1} {host} /></div>
    <div class="vote">
      {#if audience}<AudienceVote {audience} />{/if}
    </div>
    {#if net && !presentation.isQuick}
      <Temporary ms={NET_MS}><SafetyNet {unit} prize={net} /></Temporary>
    {/if}
  </div>
  <div class="asking"><QuestionPlate {question} /></div>
  <div class="choices"><Choices {scene} {answer} {host} /></div>
</div>

<style>
  .floor {
    --plate-point: 2.4rem;
    --choice-height: 4rem;
    --choice-gap: 0.5rem;
    display: grid;
    grid-template: minmax(0, 1.9fr) minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
  }
  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr) 13rem;
  }
  /* The studio reaches up behind the lifelines, and down behind the question. */
  .studio {
    position: absolute;
    z-index: -1;
    inset: -3.4rem -1rem 0;
  }
  .side {
    align-items: center;
    justify-content: center;
  }
  p {
    padding: 0.6rem 1rem;
    font-size: 1.7rem;
    font-weight: 650;
    text-align: center;
  }
  .contestant {
    display: flex;
    align-self: end;
    zoom: 0.8;
  }
  .vote,
  .asking {
    display: flex;
  }
  .vote {
    justify-content: end;
  }
  /* The space for the choices is kept while they are hidden, so that the question does not move when they appear. */
  .choices {
    min-height: calc(2 * var(--choice-height) + var(--choice-gap));
  }
</style>
