<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { DealReview, Grade } from '../../engine/advisor/review';
  import { formatRounded } from '../../engine/money';
  import Figure from '../controls/Figure.svelte';
  import Chart from '../controls/Chart.svelte';
  import TemperamentChoice from '../deal/TemperamentChoice.svelte';
  import { app } from '../shell/app.svelte';

  const { gameId }: { gameId: string } = $props();
  const GRADES: Record<Grade, string> = {
    best: 'Best',
    slip: 'Slip',
    mistake: 'Mistake',
    blunder: 'Blunder',
  };
  const LINES = [
    { name: 'Offer', field: 'offer', colour: 'var(--gold)', dash: undefined },
    { name: 'Mean', field: 'mean', colour: 'var(--muted)', dash: '3 5' },
    { name: 'Threshold', field: 'threshold', colour: 'var(--sky)', dash: '10 5' },
  ] as const;

  const temperament = $derived(app.lobby.player.remembered.temperament);
  let review: DealReview | null = $state.raw(null);
  $effect(
    () =>
      void app
        .accept(window.api.call('reviewDeal', { gameId, temperament }))
        .then((reply) => (review = reply)),
  );

  const signed = (cents: number): string => `${cents > 0 ? '+' : ''}${formatRounded(cents)}`;
</script>

<div class="decisions">
  <div class="row spread">
    <p class="muted">The threshold is the lowest offer that a {temperament} player should take.</p>
    <TemperamentChoice />
  </div>
  <section class="panel rounds" aria-label="Decisions" aria-busy={!review}>
    {#if review}
      {const rounds = $derived(review.rounds)}
      <Chart
        label="Offer, mean and threshold by round"
        series={LINES.map(({ field, ...line }) => ({
          ...line,
          points: rounds.map((round) => ({ x: round.round, y: round[field] })),
        }))}
        xTicks={rounds.map(({ round }) => ({ x: round, text: String(round) }))}
        formatY={formatRounded}
      />
      <table>
        <thead>
          <tr>
            <th class="round">Round</th><th class="numeric">Offer</th><th class="numeric">Threshold</th><th
              class="said"
            >
              You said
            </th><th class="grade">Grade</th><th class="numeric">Cost</th>
          </tr>
        </thead>
        <tbody>
          {#each rounds as { round, offer, threshold, choice, grade, cost } (round)}
            <tr>
              <td class="muted">{round}</td>
              <td class="numeric money">{formatRounded(offer)}</td>
              <td class="numeric">{formatRounded(threshold)}</td>
              <td>{choice === 'deal' ? 'Deal' : 'No deal'}</td>
              <td>
                <span class={['row', grade === 'best' ? 'best' : 'problem']}>
                  {#if grade === 'best'}<Check />{:else}<X />{/if}{GRADES[grade]}
                </span>
              </td>
              <td class="numeric">{cost > 0 ? formatRounded(cost) : '–'}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="muted">Working it out…</p>
    {/if}
  </section>
  <section class="panel split" aria-label="Skill and luck">
    {#if review}
      <dl class="row spread">
        <Figure label="Par: perfect play after round 1’s cases" value={formatRounded(review.par)} isMoney />
        <Figure label="Skill: what your choices cost" value={signed(review.skill)} />
        <Figure label="Luck: later cases and offers" value={signed(review.luck)} />
        <Figure label="Your winnings" value={formatRounded(review.winnings)} isMoney />
      </dl>
    {/if}
  </section>
</div>

<style>
  .decisions {
    display: grid;
    grid-template: auto minmax(0, 1fr) 6rem / minmax(0, 1fr);
    gap: 0.9rem;
  }
  .rounds {
    display: flex;
    gap: 1.2rem;
    padding: 0.8rem 1.2rem;
  }
  table {
    align-self: start;
    width: 37rem;
  }
  th,
  td {
    padding: 0 0.5rem;
  }
  .round {
    width: 3.8rem;
  }
  .said {
    width: 5.8rem;
  }
  .grade {
    width: 6.8rem;
  }
  td .row {
    gap: 0.3rem;
  }
  .best {
    color: var(--right);
  }
  .split {
    --figure-size: 1.9rem;
    align-content: center;
    padding: 0 2rem;
  }
</style>
