<!--
  A bar for what each team won, with an outline up to the best offer that came later, and a line for what the case held.
  Individuals who decided alike share a bar. Prizes with secret values cannot be drawn to scale, so their bars are equal.
-->
<script lang="ts">
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import type { Prize } from '../../../../engine/prize';
  import { choiceName, groupName, outcomesTable } from '../../../../messages/debrief';
  import { prizeName } from '../../../../messages/figures';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import Shrunk from '../../../shows/deal/board/Shrunk.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';
  import TeamName from '../../teams/TeamName.svelte';
  import { isRealPrize } from '../../teams/words';
  import DebriefPage from './DebriefPage.svelte';
  import UnseenTable from './UnseenTable.svelte';

  const { debrief }: { debrief: Debrief } = $props();
  const { unit, outcomes, ourCase } = $derived(debrief);
  const table = $derived(outcomesTable(debrief));
  const prizes = $derived([
    ourCase,
    ...outcomes.flatMap(({ took, bestLaterOffer }) => [took, bestLaterOffer]),
  ]);
  const isToScale = $derived(prizes.every((prize) => prize?.amount !== null));
  const most = $derived(Math.max(1, ...prizes.map((prize) => prize?.amount ?? 0)));
  const heightOf = (prize: Prize | null): number => (isToScale ? (100 * (prize?.amount ?? 0)) / most : 50);
  const largest = $derived(outcomes.length > 5 ? 1.4 : 2);
  const largestWords = $derived(outcomes.length > 8 ? 1.05 : largest);
  const isMoney = $derived('id' in unit && prizes.every((prize) => !prize?.words));
  const longest = $derived(
    prizes.map((prize) => say(prizeName(unit, prize))).reduce((a, b) => (b.length > a.length ? b : a)),
  );
</script>

<!-- Amounts of money share one size. If each were fitted alone, the smallest amount would be set the largest. -->
{#snippet amount(prize: Prize | null)}
  {#if isMoney}
    <span class="amount" style:font-size="{largest}rem">
      <Shrunk text={longest}>{say(prizeName(unit, prize))}</Shrunk>
    </span>
  {:else}
    <PrizeName {unit} {prize} {largest} isFitted />
  {/if}
{/snippet}

<DebriefPage title={table.title} notes={table.notes}>
  <div class="chart" aria-hidden="true">
    <div class="row key">
      <span class="row"><i class="won"></i>{t('debrief.column.took')}</span>
      {#if isToScale}<span class="row"><i class="next"></i>{t('debrief.column.nextOffer')}</span>{/if}
      <span class="row"><i class="later"></i>{t('debrief.column.bestLaterOffer')}</span>
      <span class="row held">
        {#if isToScale}<i class="line"></i>{/if}{t('debrief.column.ourCase')}
        <strong><PrizeName {unit} prize={ourCase} largest={1.8} isFitted /></strong>
      </span>
    </div>
    <div class="plot">
      {#if isToScale}<i class="line" style:bottom="{heightOf(ourCase)}%"></i>{/if}
      {#each outcomes as { took, nextOffer, bestLaterOffer }, index (index)}
        <div class="bars">
          <i class="won" style:height="{heightOf(took)}%"></i>
          {#if bestLaterOffer && heightOf(bestLaterOffer) >= heightOf(took)}
            <i class="later" style:height="{heightOf(bestLaterOffer)}%"></i>
            <span class="figure" style:bottom="{heightOf(bestLaterOffer)}%">
              {@render amount(bestLaterOffer)}
            </span>
          {/if}
          {#if nextOffer && isToScale}<i class="next" style:bottom="{heightOf(nextOffer)}%"></i>{/if}
        </div>
      {/each}
    </div>
    <div class="names">
      {#each outcomes as outcome, index (index)}
        <div class="name">
          <strong class={{ money: isRealPrize(outcome.took) }}>
            {@render amount(outcome.took)}
          </strong>
          <span class="muted">
            <Fitted largest={Math.min(1.2, largestWords)}>{say(choiceName(outcome))}</Fitted>
          </span>
          <span class="who">
            {#each outcome.teams as seat (seat.position)}
              <Badge {seat} /><TeamName name={seat.name} {largest} />
            {:else}
              <Fitted largest={largestWords}><strong>{say(groupName(outcome))}</strong></Fitted>
            {/each}
          </span>
        </div>
      {/each}
    </div>
  </div>
  <UnseenTable {table} {unit} />
</DebriefPage>

<style>
  .chart {
    --badge: 1.8rem;
    display: grid;
    grid-template: 2.4rem minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .key {
    gap: 1.4rem;
    font-size: 1.25rem;
    white-space: nowrap;

    span {
      gap: 0.45rem;
    }
    i:not(.next) {
      width: 1.2rem;
    }
    .won,
    .later {
      height: 1.2rem;
    }
  }
  .held {
    flex: 1;
    align-self: stretch;
    color: var(--accent);

    strong {
      display: flex;
      flex: 1;
      align-self: stretch;
    }
  }
  .plot,
  .names {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
    text-align: center;
  }
  .plot {
    margin-top: 2.6rem;
    border-bottom: 0.15rem solid var(--line);

    i {
      position: absolute;
      inset: auto 0 0;
      margin-inline: auto;
    }
  }
  i {
    forced-color-adjust: none;
  }
  .bars {
    position: relative;
  }
  .won,
  .later {
    width: min(70%, 9rem);
    min-height: 0.2rem;
    border-radius: 0.4rem 0.4rem 0 0;
  }
  .won {
    background: var(--gold-fill);
  }
  .later {
    border: 0.14rem dashed var(--sky);
    background: color-mix(in srgb, var(--sky) 10%, transparent);
  }
  .next {
    width: 1rem;
    height: 1rem;
    border: 0.14rem solid var(--night);
    border-radius: 50%;
    background: var(--text);
  }
  .plot .next {
    translate: 0 50%;
  }
  .line {
    border-top: 0.2rem solid var(--accent);
  }
  .figure {
    position: absolute;
    inset-inline: 0;
    display: flex;
    height: 2rem;
    margin-bottom: 0.5rem;
    border-radius: 0.4rem;
    background: var(--panel);
    color: var(--sky);
  }
  .amount {
    flex: 1;
    align-self: center;
    line-height: 1;
  }
  .name {
    display: grid;
    grid-template: 2.6rem 3rem auto / minmax(0, 1fr);
    padding: 0 0.2rem 0.2rem;
    border-radius: 0 0 0.6rem 0.6rem;
    background: var(--veil);

    > * {
      display: flex;
    }
  }
  .who {
    gap: 0.3rem;
    align-items: center;
    height: 3.6rem;
  }
</style>
