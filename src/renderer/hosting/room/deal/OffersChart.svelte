<!-- Each round's offer as a bar beside the expected value, with the seats that dealt beneath it. -->
<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import { averageIn, roundsTable } from '../../../../messages/debrief';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { say, t } from '../../../words/words.svelte';
  import DebriefPage from './DebriefPage.svelte';
  import GroupBadges from './GroupBadges.svelte';
  import UnseenTable from './UnseenTable.svelte';

  const { debrief }: { debrief: Debrief } = $props();
  const table = $derived(roundsTable(debrief));
  const { unit, rounds, trial } = $derived(debrief);
  const top = $derived(
    Math.max(1, ...rounds.flatMap(({ offer, expected }) => [offer.amount ?? 0, expected ?? 0])),
  );
  const largest = $derived(rounds.length > 4 ? 1.5 : 1.9);
  const BADGES_IN_A_ROW = 3;
</script>

{#snippet legend()}
  <p class="row key" aria-hidden="true">
    <i class="offer"></i>{t('debrief.offer')}
    {#if trial}<i class="expected"></i>{t('odds.expected')}{/if}
    {#if rounds.some(({ wasMade }) => !wasMade)}<i class="unplayed"></i>{t('debrief.notPlayed')}{/if}
  </p>
{/snippet}

<DebriefPage title={table.title} {legend} notes={table.notes}>
  <div class="chart" aria-hidden="true">
    <div class="round names">
      <span></span>
      <span></span>
      <span class="money"><Fitted largest={1.2}>{t('debrief.offer')}</Fitted></span>
      <span class="mean">
        {#if trial}<Fitted largest={1.2}>{t('odds.expected')}</Fitted>{/if}
      </span>
      <span><Fitted largest={1.2}>{t('debrief.whoDealt')}</Fitted></span>
    </div>
    {#each rounds as shown (shown.round)}
      {const { round, offer, expected, wasMade, count, teams } = $derived(shown)}
      <div class={['round', { dealt: count > 0, supposed: !wasMade }]}>
        <span class="bars">
          {#if offer.amount !== null}<i class="offer" style:height="{(100 * offer.amount) / top}%"
            ></i>{:else}<span class="secret money"><Gift /></span>{/if}
          {#if expected !== null}<i class="expected" style:height="{(100 * expected) / top}%"></i>{/if}
        </span>
        <span class="muted"><Fitted largest={1.25}>{t('debrief.roundNumber', { round })}</Fitted></span>
        <strong class="money"><PrizeName {unit} prize={offer} {largest} isFitted /></strong>
        <strong class="mean" translate="no">
          {#if expected !== null}<Fitted {largest}>{say(averageIn(unit, expected))}</Fitted>{/if}
        </strong>
        <span class={['who', { many: teams.length > BADGES_IN_A_ROW - 1 }]}>
          <GroupBadges group={shown} />
        </span>
      </div>
    {/each}
  </div>
  <UnseenTable {table} {unit} />
</DebriefPage>

<style>
  .key {
    gap: 0.45rem;
    font-size: 1.25rem;

    i {
      width: 1.2rem;
      height: 1.2rem;
      margin-left: 0.8rem;
    }
  }
  i {
    --colour: var(--muted);
    border: 0.14rem solid var(--colour);
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--colour);
    forced-color-adjust: none;
  }
  .offer {
    --colour: var(--gold);
  }
  .expected {
    --colour: var(--sky);
  }
  .unplayed,
  .supposed i {
    border-style: dashed;
    background: color-mix(in srgb, var(--colour) 18%, transparent);
  }
  .chart {
    display: flex;
    gap: 0.2rem;
    justify-content: center;
  }
  .round {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) 2rem 2.7rem 2.7rem 3.6rem / minmax(0, 1fr);
    max-width: 16rem;
    padding: 0.4rem 0.35rem 0.2rem;
    border-radius: 0.6rem;
    text-align: center;

    > * {
      display: flex;
      justify-content: center;
    }
  }
  .names {
    flex: 0 0 6rem;
    text-align: left;
  }
  .dealt {
    background: var(--veil);
  }
  .bars {
    gap: 0.2rem;
    align-items: end;
    border-bottom: var(--hairline) solid var(--line);

    i {
      width: 36%;
    }
  }
  /* A prize with a hidden value has no bar, and an empty column would look like an offer of nothing. */
  .secret {
    align-self: center;
    font-size: 3.5rem;
  }
  .mean {
    color: var(--sky);
  }
  .who {
    --badge: 2.4rem;
  }
  .many {
    --badge: 1.35rem;
  }
</style>
