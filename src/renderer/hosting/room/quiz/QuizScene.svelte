<!-- The scene of a hosted Millionaire: the question beside the ladder, with the teams below. It also shows the standings. -->
<script lang="ts">
  import type { EveryoneScene } from '../../../../engine/hosting/modes/everyone-plays';
  import type { HotSeatScene } from '../../../../engine/hosting/modes/hot-seat';
  import { prizeName } from '../../../../messages/figures';
  import { message } from '../../../../messages/message';
  import { setEnlarger } from '../../../controls/pictures.svelte';
  import QuestionPicture from '../../../controls/QuestionPicture.svelte';
  import Fitted from '../../../controls/Fitted.svelte';
  import Badge from '../../teams/Badge.svelte';
  import type { SceneProps } from '../scene-ui';
  import TeamCards from '../TeamCards.svelte';
  import { t } from '../../../words/words.svelte';
  import Ladder from '../../../shows/millionaire/board/Ladder.svelte';
  import Lifelines from '../../../shows/millionaire/board/Lifelines.svelte';
  import Countdown from './Countdown.svelte';
  import FingerScene from './FingerScene.svelte';
  import { showsStudio } from './hot-seat-mood';
  import HotSeatFloor from './HotSeatFloor.svelte';
  import Lights from './Lights.svelte';
  import { netReachedIn } from './net';
  import QuizFloor from './QuizFloor.svelte';
  import Race from './Race.svelte';
  import TallyStrip from './TallyStrip.svelte';
  import VoteBars from './VoteBars.svelte';
  import { voteBarsOf } from './votes';

  const { room, timer, isEnlarged, presentation, host }: SceneProps<EveryoneScene | HotSeatScene> = $props();
  const { scene, seats, tally, hasPhones, isIndividual } = $derived(room);
  const { ladder, unit, question, lifelines } = $derived(scene);
  const hotSeat = $derived(scene.way === 'hot-seat' ? scene : null);
  const runners = $derived(room.race?.named ?? []);
  const { picture } = $derived(question);
  const rung = $derived(ladder[question.number - 1]);
  const bars = $derived(hotSeat ? [] : voteBarsOf(tally, question, hasPhones));
  /** Teams have their cards below the question, so their count and their vote go above it. */
  const countsTeams = $derived(hasPhones && !hotSeat && !isIndividual && seats.length > 1);

  setEnlarger({
    get isEnlarged() {
      return isEnlarged;
    },
    get toggle() {
      return host && (() => host.toggleEnlarged());
    },
  });
</script>

{#snippet climbers(rung: number)}
  <span class="climbers">
    {#each runners as runner (runner.position)}
      {#if Math.min(runner.rung, ladder.length) === rung}<span><Badge seat={runner} /></span>{/if}
    {/each}
  </span>
{/snippet}

{#if room.finger}
  <FingerScene finger={room.finger} />
{:else if room.race && scene.phase === 'standings'}
  <Race {scene} race={room.race} />
{:else if picture && isEnlarged}
  <div class="enlarged">
    <QuestionPicture {picture} hasKey />
    {#if timer}<Countdown {timer} {presentation} />{/if}
  </div>
{:else}
  <div class={['quiz', { pictured: picture, wordy: ladder.some(({ words }) => words) }]}>
    <div class="row spread top">
      {#if !hotSeat || !host}
        <p>
          {hotSeat?.isForFun
            ? t('room.forFun', { number: question.number })
            : t('room.question', { number: question.number, count: ladder.length })}
        </p>
      {/if}
      {#if picture && hotSeat && !hotSeat.isForFun && rung}
        <p class="stake">
          <Fitted largest={1.6}>
            {t('room.forPrize', { prize: prizeName(unit, { amount: rung.prize, words: rung.words }) })}
          </Fitted>
        </p>
      {/if}
      {#if countsTeams && tally.right === null && tally.responded > 0}
        <p class="muted">{t('vote.teams', { count: tally.responded, asked: tally.asked })}</p>
      {/if}
      {#if countsTeams && bars.length > 0}<VoteBars {bars} />{:else}<Lifelines
          {lifelines}
          {question}
          input={host}
          leaving={hotSeat && host ? message(hotSeat.isForFun ? 'move.stop' : 'move.withdraw') : undefined}
        />{/if}
    </div>
    {#if !picture}<Ladder
        {ladder}
        {unit}
        outcomes={hotSeat?.outcomes}
        at={room.race ? undefined : question.number}
        upTo={Math.max(0, ...runners.map(({ rung }) => rung + 2), room.race ? 0 : question.number + 1)}
        {climbers}
      />{/if}
    {#if hotSeat && showsStudio(hotSeat)}<HotSeatFloor
        scene={hotSeat}
        {seats}
        {timer}
        {presentation}
        {host}
      />{:else}
      <QuizFloor
        {scene}
        isVoting={Boolean(hotSeat?.poll)}
        answer={hotSeat?.answer}
        net={netReachedIn(scene)}
        {timer}
        {presentation}
        {host}
      />
      <div class="teams">
        {#if hotSeat?.poll}
          {const { voted, voters } = $derived(hotSeat.poll)}
          <div class="row voting">
            <Lights count={voters} lit={voted} />
            <p>{t('vote.count', { count: voted, voters })}</p>
          </div>
        {:else if isIndividual}<TallyStrip {tally} {bars} />
        {:else}<TeamCards {seats} {unit} columns={seats.length} {host} />{/if}
      </div>{/if}
  </div>
{/if}

<style>
  .quiz {
    display: grid;
    grid-template: 3rem minmax(0, 1fr) / minmax(0, 1fr) 15.5rem;
    gap: 0.6rem 1.2rem;

    > :global(ol) {
      grid-area: 1 / 2 / 3;
    }
  }
  .wordy {
    grid-template-columns: minmax(0, 1fr) 18rem;
  }
  /* A picture needs the ladder's room, to be seen from the back of a classroom. */
  .pictured {
    grid-template-columns: minmax(0, 1fr);
  }
  .stake {
    display: flex;
    flex: 1;
    align-self: stretch;
    color: var(--accent);
    white-space: normal;
  }
  .enlarged {
    display: flex;
    gap: 1rem;
    animation: lights-up 0.15s;
  }
  .top > :global(:only-child) {
    flex: 1;
  }
  p {
    font-size: 1.6rem;
    font-weight: 650;
    white-space: nowrap;
  }
  .teams {
    display: flex;
    grid-column: 1 / -1;
  }
  .voting {
    flex: 1;
    gap: 1.2rem;
    justify-content: center;
    height: 4rem;
  }
  /* The teams' badges overlap when many are on one rung. */
  .climbers {
    --badge: 1.5rem;
    display: flex;
    min-width: 0;

    span {
      flex: 0 1 1.6rem;
      min-width: 0;
      animation: rise 0.5s var(--ease);
    }
    span:last-child {
      flex: none;
    }
  }
</style>
