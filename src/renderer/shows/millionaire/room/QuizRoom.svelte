<!-- Millionaire for a room: a question beside the ladder, with the teams beneath, or else their race. -->
<script lang="ts">
  import type { EveryoneStage } from '../../../../engine/hosting/everyone-plays';
  import type { HotSeatStage } from '../../../../engine/hosting/hot-seat';
  import { message } from '../../../../messages/message';
  import Badge from '../../../teams/Badge.svelte';
  import type { StageProps } from '../../../teams/room-kit';
  import TeamCards from '../../../teams/TeamCards.svelte';
  import { t } from '../../../words/words.svelte';
  import Ladder from '../board/Ladder.svelte';
  import Lifelines from '../board/Lifelines.svelte';
  import { netOnStage } from './net';
  import QuizFloor from './QuizFloor.svelte';
  import Race from './Race.svelte';

  const { room, clockMs, studio, hands }: StageProps<EveryoneStage | HotSeatStage> = $props();
  const { stage, teams } = $derived(room);
  const { ladder, unit, question, lifelines } = $derived(stage);
  const hotSeat = $derived(stage.way === 'hot-seat' ? stage : null);
  const runners = $derived(stage.way === 'everyone' ? stage.runners : []);
</script>

{#snippet climbers(rung: number)}
  <span class="climbers">
    {#each runners as runner, team (team)}
      {#if runner.rung === rung}<span><Badge {team} /></span>{/if}
    {/each}
  </span>
{/snippet}

{#if stage.way === 'everyone' && stage.step === 'standings'}
  <Race {stage} {teams} />
{:else}
  <div class={['quiz', { wordy: ladder.some(({ words }) => words) }]}>
    <div class="row spread top">
      {#if !hotSeat || !hands}
        <p>
          {hotSeat?.isForFun
            ? t('room.forFun', { number: question.number })
            : t('room.question', { number: question.number, count: ladder.length })}
        </p>
      {/if}
      <Lifelines
        {lifelines}
        {hands}
        leaving={hotSeat && hands ? message(hotSeat.isForFun ? 'move.stop' : 'move.withdraw') : undefined}
      />
    </div>
    <Ladder
      {ladder}
      {unit}
      outcomes={hotSeat?.outcomes}
      at={hotSeat ? question.number : undefined}
      {climbers}
    />
    <QuizFloor {stage} answer={hotSeat?.answer} net={netOnStage(stage)} {clockMs} {studio} {hands} />
    <div class="teams"><TeamCards {teams} {unit} columns={teams.length} {hands} /></div>
  </div>
{/if}

<style>
  .quiz {
    display: grid;
    grid-template: 3rem minmax(0, 1fr) auto / minmax(0, 1fr) 15.5rem;
    gap: 0.6rem 1.2rem;

    > :global(ol) {
      grid-area: 1 / 2 / 3;
    }
  }
  .wordy {
    grid-template-columns: minmax(0, 1fr) 18rem;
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
  /* They overlap where a rung is crowded. */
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
