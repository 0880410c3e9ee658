<!--
  The opened case, beside a bar for what each team won and the best offer that came later. Individuals who decided alike
  share a bar. Prizes with secret values cannot be drawn to scale, so their bars are equal.
-->
<script lang="ts">
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import { choiceName, groupName, outcomesTable } from '../../../../messages/debrief';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';
  import TeamName from '../../teams/TeamName.svelte';
  import { isRealPrize } from '../../teams/words';
  import AmountBar from './AmountBar.svelte';
  import DebriefPage from './DebriefPage.svelte';
  import { laterOffers } from './lesson-words';
  import OurCase from './OurCase.svelte';
  import UnseenTable from './UnseenTable.svelte';

  const { debrief }: { debrief: Debrief } = $props();
  const { unit, outcomes } = $derived(debrief);
  const table = $derived(outcomesTable(debrief));
  const isToScale = $derived(outcomes.every(({ took }) => took.amount !== null));
  const most = $derived(Math.max(1, ...outcomes.map(({ took }) => took.amount ?? 0)));
  const later = $derived(laterOffers(outcomes));
  const hasTeams = $derived(outcomes.some(({ teams }) => teams.length > 0));
  const largest = $derived(outcomes.length > 5 ? 1.6 : 2);
  const largestWords = $derived(outcomes.length > 5 ? 1.3 : 1.6);
</script>

<DebriefPage title={table.title} notes={table.notes}>
  <div class="outcomes">
    <OurCase {debrief} />
    <div class={['chart', { teams: hasTeams }]} style:--rows={outcomes.length} aria-hidden="true">
      <div class="outcome heads muted">
        {#each ['who', 'choice', 'took'] as const as column (column)}
          <span><Fitted largest={1.25}>{t(`debrief.column.${column}`)}</Fitted></span>
        {/each}
      </div>
      {#each outcomes as outcome, index (index)}
        {const { took, teams, decision } = $derived(outcome)}
        <div class={['outcome', { kept: decision === 'keep' }]}>
          <span class="who">
            {#each teams as seat (seat.position)}
              <Badge {seat} /><TeamName name={seat.name} largest={largestWords} />
            {:else}
              <Fitted largest={largestWords}><strong>{say(groupName(outcome))}</strong></Fitted>
            {/each}
          </span>
          <span><Fitted largest={largestWords}>{say(choiceName(outcome))}</Fitted></span>
          <AmountBar share={isToScale ? (took.amount ?? 0) / most : null} isWon={isRealPrize(took)}>
            <PrizeName {unit} prize={took} {largest} isFitted />
          </AmountBar>
        </div>
      {/each}
      {#if later.length > 0}
        <span class="later-head muted">
          <Fitted largest={1.25}>{t('debrief.column.bestLaterOffer')}</Fitted>
        </span>
      {/if}
      {#each later as { offer, first, rows } (first)}
        <strong class="later" style:grid-row="{first + 2} / span {rows}">
          <PrizeName {unit} prize={offer} largest={1.5} isFitted />
        </strong>
      {/each}
    </div>
  </div>
  <UnseenTable {table} {unit} />
</DebriefPage>

<style>
  .outcomes {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr);
    gap: 1rem;
  }
  .chart {
    --badge: 1.8rem;
    --who: 6.6rem;
    --choice: 11.6rem;
    display: grid;
    grid-template: 2.9rem repeat(var(--rows), minmax(0, 1fr)) / minmax(0, 1fr);
    grid-auto-columns: 9.8rem;
    gap: 0.2rem 0.4rem;
  }
  .teams {
    --who: 12rem;
    --choice: 7.2rem;
  }
  span,
  strong {
    display: flex;
  }
  .outcome {
    display: grid;
    grid-column: 1;
    grid-template: minmax(0, 1fr) / var(--who) var(--choice) minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0 0.2rem 0 0.6rem;
    border-radius: 0.6rem;
    background: var(--veil);
  }
  .heads {
    background: none;
  }
  /* Whoever kept the case is lit as the case is. */
  .kept {
    background: var(--set-lit, var(--raised));
  }
  .who {
    gap: 0.4rem;
    align-items: center;
  }
  .later-head {
    grid-area: 1 / 2;
    text-align: center;
  }
  .later {
    grid-column: 2;
    padding-inline: 0.5rem;
    border-left: 0.2rem solid var(--sky);
    border-radius: 0 0.6rem 0.6rem 0;
    background: color-mix(in srgb, var(--sky) 12%, transparent);
    color: var(--sky);
    text-align: center;
  }
</style>
