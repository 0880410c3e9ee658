<!-- What one seat missed, and what it said. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import type { Report, ReportedSeat } from '../../../engine/hosting/report';
  import { listOf } from '../../../messages/message';
  import {
    answerOf,
    cellOf,
    columnsOf,
    missedTopicsOf,
    outOf,
    responseOf,
  } from '../../../messages/report-words';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import Asked from './Asked.svelte';
  import Said from './Said.svelte';
  import ScrollingPanel from './ScrollingPanel.svelte';

  const { report, seat, classId }: { report: Report; seat: ReportedSeat; classId: string | null } = $props();
  const { name, members, playerId, isLate } = $derived(seat);
  const misses = $derived(
    columnsOf(report)
      .flatMap(([, column]) => cellOf(column, seat) ?? [])
      .filter(({ outcome }) => outcome === 'wrong' || outcome === 'none'),
  );
</script>

<Dialog onclose={app.closeDialog} title={name} width={56}>
  {#snippet tools()}
    {#if classId && playerId}
      <button class="button" onclick={() => app.go({ name: 'class-report', classId, playerId })}>
        <ChartLine />{t('report.overTime')}
      </button>
    {/if}
  {/snippet}
  <dl>
    <dt class="muted">{t('report.right')}</dt>
    <dd>
      {isLate ? t('past.pair', { first: outOf(seat), second: { id: 'report.late' } }) : say(outOf(seat))}
    </dd>
    {#if members.length > 0}
      <dt class="muted">{t('report.members')}</dt>
      <dd translate="no">{say(listOf(members))}</dd>
    {/if}
    {#if report.topics.length > 1 && misses.length > 0}
      <dt class="muted">{t('report.topicsMissed')}</dt>
      <dd>{say(listOf(missedTopicsOf(seat)))}</dd>
    {/if}
  </dl>
  {#if misses.length > 0}
    <div class="misses">
      <ScrollingPanel label={t('report.questionsMissed')} isDefault>
        <table>
          <thead>
            <tr>
              <th class="number"><span class="unseen">{t('report.number')}</span></th>
              <th>{t('report.question')}</th>
              <th class="answer">{t('report.answer')}</th>
              <th class="answer">{t('report.theirAnswer')}</th>
            </tr>
          </thead>
          <tbody>
            {#each misses as { result, response } (result)}
              <tr>
                <td class="muted numeric">{result.question.number}</td>
                <td><Asked {result} /></td>
                <td><strong><Said {result} said={answerOf(result)} /></strong></td>
                <td class="problem"><Said {result} said={responseOf(result, response)} /></td>
              </tr>
            {/each}
          </tbody>
        </table>
      </ScrollingPanel>
    </div>
  {:else}
    <p>{t('report.noneMissed')}</p>
  {/if}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2rem 1rem;
    overflow-wrap: anywhere;
  }
  .misses {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 26rem;
  }
  td {
    padding-block: 0.3rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .number {
    width: 3rem;
  }
  .answer {
    width: 12rem;
  }
</style>
