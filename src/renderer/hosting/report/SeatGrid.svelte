<!-- Seats by questions, with the weakest seat first. The names and the headings stay in sight as it scrolls. -->
<script lang="ts">
  import { MARKS } from '../../../engine/hosting/marks';
  import type { Report, ReportedSeat } from '../../../engine/hosting/report';
  import { listOf } from '../../../messages/message';
  import {
    cellInWords,
    cellOf,
    columnsOf,
    missedTopicsOf,
    outOf,
    seatsByNeed,
    writtenOut,
  } from '../../../messages/report-words';
  import { app } from '../../state/app.svelte';
  import { currentWords, say, t } from '../../words/words.svelte';
  import Mark from './Mark.svelte';
  import ScrollingPanel from './ScrollingPanel.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import Share from './Share.svelte';

  /** How many topics a row names, beside few questions and beside many. The rest are in the seat's dialog. */
  const MOST_TOPICS_NAMED = { roomy: 6, tight: 2 };
  const MOST_ROOMY_COLUMNS = 10;
  const KEY = [
    ...MARKS.map((mark) => [mark, `mark.${mark}`] as const),
    ['none', 'entry.none'],
    ['void', 'report.notCounted'],
  ] as const;

  const { report, classId }: { report: Report; classId: string | null } = $props();
  const { seatKind, standings, topics, absent } = $derived(report);
  /** Questions that do not count say nothing about who needs help. The first page lists them. */
  const columns = $derived(
    columnsOf(report).filter(([, column]) => column.some(({ status }) => status === 'counted')),
  );
  const key = $derived(
    KEY.filter(
      ([outcome]) =>
        outcome !== 'void' || columns.some(([, column]) => column.some(({ status }) => status !== 'counted')),
    ),
  );
  const hasMembers = $derived(standings.some(({ members }) => members.length > 0));
  const hasTopics = $derived(topics.length > 1);
  const isRoomy = $derived(columns.length <= MOST_ROOMY_COLUMNS);
  const mostNamed = $derived(MOST_TOPICS_NAMED[isRoomy ? 'roomy' : 'tight']);
  let opened = $state.raw<ReportedSeat | null>(null);

  function open(seat: ReportedSeat): void {
    [opened, app.dialog] = [seat, { name: 'report-seat' }];
  }
</script>

<ScrollingPanel label={t(`report.grid.${seatKind}`)}>
  <table
    class={{ hasMembers, isRoomy }}
    style:--questions={columns.length}
    style:--topics={Number(hasTopics)}
  >
    <thead>
      <tr>
        <th class="name">{t(`report.seat.${seatKind}`)}</th>
        <th class="total">{t('report.right')}</th>
        {#if hasTopics}<th class="missed">{t('report.topicsMissed')}</th>{/if}
        {#each columns as [number, [first, second]] (number)}
          {const asked = $derived(first && !second ? (first.question.wording ?? first.question.text) : null)}
          <th class="mark" title={first && asked ? writtenOut(asked, first, currentWords()) : undefined}>
            {number}
          </th>
        {/each}
        {#if !hasTopics}<td></td>{/if}
      </tr>
    </thead>
    <tbody>
      {#each seatsByNeed(report) as seat (seat.position)}
        <tr>
          <th class="name" scope="row">
            <button translate="no" dir="auto" onclick={() => open(seat)}>{seat.name}</button>
            {#if seat.isLate}<small class="muted">{t('report.late')}</small>{/if}
            {#if seat.members.length > 0}<small class="muted" translate="no">
                {say(listOf(seat.members))}
              </small>{/if}
          </th>
          <td class="total">
            {#if seat.asked > 0}{say(outOf(seat))}<Share tally={seat} />{:else}{t('number.none')}{/if}
          </td>
          {#if hasTopics}
            {const missed = $derived(missedTopicsOf(seat))}
            <td class="topics" title={say(listOf(missed))}>
              {#each missed.slice(0, mostNamed) as topic, index (index)}
                <p>
                  {say(topic)}
                  {#if index === mostNamed - 1 && missed.length > mostNamed}
                    <span class="muted more">
                      + {t('report.more', { count: missed.length - mostNamed })}
                    </span>
                  {/if}
                </p>
              {/each}
            </td>
          {/if}
          {#each columns as [number, column] (number)}
            {const cell = $derived(cellOf(column, seat))}
            <td class="mark">
              {#if cell}
                <Mark outcome={cell.outcome} label={say(cellInWords(cell, currentWords()))} />
              {:else}
                <span class="unseen">{t('report.notAsked')}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
      {#each absent as name, index (index)}
        <tr class="muted">
          <th class="name" scope="row" translate="no" dir="auto">{name}</th>
          <td class="total">{t('report.absent')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet footer()}
    <div class="row spread muted key">
      <p>{t(hasMembers ? 'report.teamsOwn' : 'report.pickAName')}</p>
      <ul class="row">
        {#each key as [outcome, name] (outcome)}<li class="row"><Mark {outcome} />{t(name)}</li>{/each}
      </ul>
    </div>
  {/snippet}
</ScrollingPanel>
{#if opened && app.dialog?.name === 'report-seat'}<SeatDialog {report} seat={opened} {classId} />{/if}

<style>
  table {
    --name: 10.5rem;
    --total: 6.2rem;
    --mark: 1.66rem;
    min-width: calc(var(--name) + var(--total) + var(--topics) * 16.4rem + var(--questions) * var(--mark));
  }
  .isRoomy {
    --name: 17rem;
    --total: 10rem;
    --mark: 2.3rem;
    tbody tr {
      height: 2.9rem;
    }
  }
  .hasMembers {
    --name: 16rem;
  }
  tbody {
    tr {
      height: 2.3rem;
    }
    :is(th, td) {
      padding-block: 0.15rem;
      font-weight: 400;
      line-height: 1.1;
    }
    tr:hover > * {
      background: color-mix(in srgb, var(--raised) 60%, var(--panel));
    }
  }
  .name,
  .total {
    position: sticky;
    z-index: 1;
    background: var(--panel);
  }
  table thead :is(.name, .total) {
    z-index: 3;
  }
  .name {
    left: 0;
    width: var(--name);
    padding-inline: 0.4rem 0;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .total {
    left: var(--name);
    width: var(--total);
    padding-inline: 0.5rem;
    font-size: 1rem;

    :global(.share) {
      margin-top: 0.25rem;
    }
  }
  button {
    min-width: 1.6rem;
    min-height: 1.6rem;
    font-weight: 600;
    text-align: start;
    text-decoration: underline var(--line);
    text-underline-offset: 0.2em;
    outline-offset: 0;

    &:hover {
      text-decoration-color: currentColor;
    }
  }
  small {
    display: block;
  }
  small,
  .topics,
  .key {
    font-size: 0.95rem;
  }
  .missed,
  .topics {
    padding-inline: 0.4rem 0;
  }
  .topics {
    white-space: normal;
  }
  .isRoomy .topics p {
    display: inline-block;
    margin-right: 1rem;
  }
  .more {
    white-space: nowrap;
  }
  table .mark {
    width: var(--mark);
    padding: 0;
    text-align: center;
  }
  .key {
    padding: 0.4rem 0.4rem 0;

    ul {
      flex: none;
      gap: 1rem;
    }
    li {
      gap: 0.3rem;
    }
  }
</style>
