<!-- The whole ranking, of which the room may have seen only the top. -->
<script lang="ts">
  import type { Report } from '../../../engine/hosting/report';
  import { amountIn, prizeName } from '../../../messages/figures';
  import { listOf } from '../../../messages/message';
  import { decisionOf, outOf } from '../../../messages/report-words';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import { isRealPrize, placeName } from '../teams/words';
  import ScrollingPanel from './ScrollingPanel.svelte';

  const { report }: { report: Report } = $props();
  const { standings, seatKind, unit, absent, questions } = $derived(report);
  const isDeal = $derived(questions.length === 0);
</script>

<ScrollingPanel label={t('report.standings')}>
  <table>
    <thead>
      <tr>
        <th class="place">{t('report.place')}</th>
        <th>{t(`report.seat.${seatKind}`)}</th>
        <th class="prize">{t('report.prize')}</th>
        <th class={isDeal ? 'decision' : 'right'}>{t(isDeal ? 'report.decision' : 'report.right')}</th>
      </tr>
    </thead>
    <tbody>
      {#each standings as seat (seat.position)}
        {const { place, name, members, prize } = $derived(seat)}
        <tr>
          <td><strong>{say(placeName(place))}</strong></td>
          <td>
            <div class="row">
              <Badge {seat} />
              <p translate="no">
                <strong dir="auto">{name}</strong>
                {#if members.length > 0}<small class="muted">{say(listOf(members))}</small>{/if}
              </p>
            </div>
          </td>
          <td class={isRealPrize(prize) ? 'money' : 'muted'} translate="no">
            {say(prizeName(unit, prize))}
            {#if isDeal && prize?.words && prize.amount !== null}
              <small class="muted">{t('prize.worth', { amount: amountIn(unit, prize.amount) })}</small>
            {/if}
          </td>
          <td class="muted">{say(isDeal ? decisionOf(seat) : outOf(seat))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if absent.length > 0}<p class="muted absent">{t('report.absentNames', { names: listOf(absent) })}</p>{/if}
</ScrollingPanel>

<style>
  td {
    --badge: 2rem;
    padding-block: 0.3rem;
    font-size: 1.2rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  small {
    display: block;
    font-size: 0.95rem;
  }
  .place {
    width: 7rem;
  }
  .prize {
    width: 16rem;
  }
  .right {
    width: 10rem;
  }
  .decision {
    width: 22rem;
  }
  .absent {
    padding: 0.7rem;
  }
</style>
