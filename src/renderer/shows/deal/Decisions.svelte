<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { DealReview } from '../../../engine/deal/advisor/review';
  import { message, type Message } from '../../../messages/message';
  import Chart from '../../controls/Chart.svelte';
  import Figure from '../../controls/Figure.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import { roughCash } from './board/words';
  import TemperamentChoice from './TemperamentChoice.svelte';

  const { gameId }: { gameId: string } = $props();
  const LINES = [
    { id: 'offer.title', field: 'offer', colour: 'var(--gold)', dash: undefined },
    { id: 'odds.expected', field: 'mean', colour: 'var(--muted)', dash: '3 5' },
    { id: 'decisions.threshold', field: 'threshold', colour: 'var(--sky)', dash: '10 5' },
  ] as const;

  const temperament = $derived(app.lobby.player.remembered.temperament);
  let review: DealReview | null = $state.raw(null);
  $effect(
    () =>
      void app
        .accept(window.api.call('reviewDeal', { gameId, temperament }))
        .then((reply) => (review = reply)),
  );

  const signed = (cents: number): Message =>
    cents > 0 ? message('number.positive', { number: roughCash(cents) }) : roughCash(cents);
</script>

<div class="decisions">
  <div class="row spread">
    <p class="muted">{t(`temperament.${temperament}.threshold`)}</p>
    <TemperamentChoice />
  </div>
  <section class="panel rounds" aria-label={t('decisions.title')} aria-busy={!review}>
    {#if review}
      {const rounds = $derived(review.rounds)}
      <Chart
        label={t('decisions.chart')}
        series={LINES.map(({ id, field, ...line }) => ({
          ...line,
          name: t(id),
          points: rounds.map((round) => ({ x: round.round, y: round[field] })),
        }))}
        xTicks={rounds.map(({ round }) => ({ x: round, text: String(round) }))}
        formatY={(y) => say(roughCash(y))}
      />
      <table>
        <thead>
          <tr>
            <th class="round">{t('decisions.round')}</th><th class="numeric">{t('offer.title')}</th><th
              class="numeric"
            >
              {t('decisions.threshold')}
            </th><th class="said">
              {t('decisions.youSaid')}
            </th><th class="grade">{t('decisions.grade')}</th><th class="numeric">{t('decisions.cost')}</th>
          </tr>
        </thead>
        <tbody>
          {#each rounds as { round, offer, threshold, choice, grade, cost } (round)}
            <tr>
              <td class="muted">{round}</td>
              <td class="numeric money">{say(roughCash(offer))}</td>
              <td class="numeric">{say(roughCash(threshold))}</td>
              <td>{t(choice === 'deal' ? 'move.deal' : 'move.no-deal')}</td>
              <td>
                <span class={['row', grade === 'best' ? 'best' : 'problem']}>
                  {#if grade === 'best'}<Check />{:else}<X />{/if}{t(`grade.${grade}`)}
                </span>
              </td>
              <td class="numeric">{cost > 0 ? say(roughCash(cost)) : t('number.none')}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="muted">{t('advisor.working')}</p>
    {/if}
  </section>
  <section class="panel split" aria-label={t('decisions.split')}>
    {#if review}
      <dl class="row spread">
        <Figure label={t('decisions.par')} value={roughCash(review.par)} isMoney />
        <Figure
          label={t('decisions.skill')}
          value={Math.round(review.skill) === 0 ? message('decisions.nothingLost') : roughCash(-review.skill)}
        />
        <Figure label={t('decisions.luck')} value={signed(review.luck)} />
        <Figure label={t('decisions.winnings')} value={roughCash(review.winnings)} isMoney />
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
    flex: none;
    width: auto;
    min-width: 37rem;
    table-layout: auto;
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
