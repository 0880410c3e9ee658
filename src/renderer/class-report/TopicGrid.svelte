<!-- A row for each topic and a column for each week, for a class or for one pupil. -->
<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal';
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import Users from '@lucide/svelte/icons/users';
  import type { Period } from '../../contract/class-report';
  import { BANDS } from '../../engine/learning/bands';
  import { dayOf } from '../../messages/figures';
  import '../styles/mastery.css';
  import { say, sayAll, t } from '../words/words.svelte';
  import SubjectName from './SubjectName.svelte';
  import WeekCell from './WeekCell.svelte';

  const { period }: { period: Period } = $props();
  const ICONS = { better: TrendingUp, worse: TrendingDown, steady: Equal, unclear: null };
  const MOST_TALL_ROWS = 4;
  const hasTeams = $derived(period.rows.some(({ total }) => total.byTeams > 0));
</script>

<h2 id="trend" class="eyebrow">{t('classReport.better')}</h2>
<p class="headline">{sayAll(period.headline)}</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scrolls" role="group" aria-label={t('classReport.byTopic')} tabindex="0">
  <table class={{ crowded: period.weeks.length > 5 }} style:--rows={period.rows.length}>
    <thead>
      <tr>
        <th scope="col" class="topic">{t('classReport.weekOf')}</th>
        {#each period.weeks as week (week)}<th scope="col" class="week">
            {say(dayOf(week, 'time.shortDay'))}
          </th>{/each}
        <th scope="col" class="trend">{t('classReport.trend')}</th>
      </tr>
    </thead>
    <tbody>
      {#each period.rows as row (row.subject)}
        {const Icon = $derived(ICONS[row.trend.kind])}
        <tr>
          <th scope="row"><SubjectName named={row} /></th>
          {#each row.weeks as square, index (index)}
            <WeekCell {square} isTall={period.rows.length <= MOST_TALL_ROWS} />
          {/each}
          <td class={['trend', row.trend.kind]} title={say(row.trend.detail)}>
            <span class="row">
              {#if Icon}<Icon />{/if}{t(`classReport.trend.${row.trend.kind}`)}
            </span>
            <span class="unseen">{say(row.trend.detail)}</span>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<ul class="row muted key">
  <li class="row"><span class="mastery weak"></span>{t('class.band.weak', BANDS)}</li>
  <li class="row"><span class="mastery fair"></span>{t('class.band.fair', BANDS)}</li>
  <li class="row"><span class="mastery known"></span>{t('class.band.known', BANDS)}</li>
  <li class="row"><span class="mastery early"></span>{t('heat.early')}</li>
  {#if hasTeams}<li class="row"><Users />{t('classReport.byTeams')}</li>{/if}
</ul>

<style>
  .headline {
    font-size: 1.25rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .scrolls {
    position: relative;
    flex: 1;
    scroll-padding-top: 2.4rem;
  }
  /* A few topics grow to fill the panel, and many scroll. */
  table {
    --subject-art: 2.8rem;
    --name-width: 12.5rem;
    height: min(100%, 2.6rem + var(--rows) * 7.5rem);
    border-collapse: separate;
    border-spacing: 0.25rem;
    line-height: 1.05;

    &.crowded {
      --subject-art: 2rem;
      --name-width: 10.5rem;
      border-spacing: 0.15rem;
    }
  }
  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 0;
    background: var(--panel);
    box-shadow: 0 0 0 0.25rem var(--panel);
    font-size: 0.92rem;
    white-space: normal;
  }
  thead .topic {
    width: var(--name-width);
    padding-right: 0.6rem;
    text-align: end;
  }
  thead .week {
    padding: 0 0.3rem;
    text-align: center;
  }
  tbody th {
    padding: 0 0.4rem 0 0;
    font-size: 1.05rem;
    font-weight: 500;
    white-space: normal;
  }
  td {
    position: relative;
    padding: 0;
  }
  thead .trend,
  td.trend {
    width: 6.4rem;
    padding-left: 0.6rem;
    text-align: start;
    white-space: normal;
  }
  td.trend {
    color: var(--muted);
    font-size: 0.98rem;

    .row {
      gap: 0.35rem;
    }
    &.better {
      color: var(--right);
    }
    &.worse {
      color: var(--wrong);
    }
    &.steady {
      color: var(--text);
    }
  }
  .key {
    flex-wrap: wrap;
    gap: 0.1rem 1.1rem;
    justify-content: center;
    font-size: 0.92rem;

    li {
      gap: 0.35rem;
    }
    span {
      width: 1.1rem;
      height: 1.1rem;
    }
  }
</style>
