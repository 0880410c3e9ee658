<!-- What each team won, beside what playing on would have given. Individuals who decided alike share a row. -->
<script lang="ts">
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import { choiceName, groupName, outcomesTable } from '../../../../messages/debrief';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { say } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';
  import TeamName from '../../teams/TeamName.svelte';
  import { isRealPrize } from '../../teams/words';

  const { debrief }: { debrief: Debrief } = $props();
  const { unit, outcomes, ourCase } = $derived(debrief);
  const { title, head } = $derived(outcomesTable(debrief));
  const largest = $derived(outcomes.length > 5 ? 1.6 : 1.8);
</script>

<div class="table" role="table" aria-label={say(title)}>
  <div class="head muted" role="row">
    {#each head as name, column (column)}
      <span role="columnheader"><Fitted largest={1.25}>{say(name)}</Fitted></span>
    {/each}
  </div>
  {#each outcomes as outcome, row (row)}
    {const { teams, took, nextOffer, bestLaterOffer } = $derived(outcome)}
    <div class="outcome" role="row">
      <span role="rowheader">
        {#each teams as seat (seat.position)}
          <Badge {seat} /><TeamName name={seat.name} {largest} />
        {:else}
          <Fitted {largest}><strong>{say(groupName(outcome))}</strong></Fitted>
        {/each}
      </span>
      <span role="cell"><Fitted largest={1.4}>{say(choiceName(outcome))}</Fitted></span>
      {#each [took, nextOffer, bestLaterOffer, ourCase] as prize, column (column)}
        <span role="cell" class={{ won: column === 0, money: column === 0 && isRealPrize(prize) }}>
          <PrizeName {unit} {prize} {largest} isFitted />
        </span>
      {/each}
    </div>
  {/each}
</div>

<style>
  .table {
    --badge: 2rem;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    justify-content: center;
  }
  .head,
  .outcome {
    display: grid;
    grid-template: minmax(0, 1fr) / 1.4fr 1.15fr 1fr 1fr 1fr 1fr;
    gap: 0.8rem;
    padding: 0 0.8rem;
  }
  .head {
    flex: 0 0 3.1rem;
  }
  .outcome {
    flex: 0 1 5.4rem;
    min-height: 0;
    border: var(--hairline) solid transparent;
    border-radius: 0.6rem;
    background: var(--veil);
  }
  span {
    display: flex;
    gap: 0.6rem;
    align-items: center;

    &:nth-child(n + 3) {
      text-align: right;
    }
  }
  .won {
    font-weight: 700;
  }
</style>
