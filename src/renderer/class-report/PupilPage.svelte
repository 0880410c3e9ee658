<script lang="ts">
  import type { PupilReport } from '../../contract/class-report';
  import { dayOf } from '../../messages/figures';
  import Empty from '../controls/Empty.svelte';
  import PlayerName from '../controls/PlayerName.svelte';
  import { say, t } from '../words/words.svelte';
  import RecentMisses from './RecentMisses.svelte';
  import SubjectName from './SubjectName.svelte';
  import TopicGrid from './TopicGrid.svelte';
  import WorksheetButton from './WorksheetButton.svelte';

  const { report }: { report: PupilReport } = $props();
  const { pupil, weak, shows, misses, note } = $derived(report);
</script>

<div class="pupil">
  <div class="stack column">
    <div class="row">
      <h2 tabindex="-1" data-default-focus title={pupil.name}>
        <PlayerName name={pupil.name} badge={pupil.badge} />
      </h2>
      {#if note}<p class="muted note">{say(note)}</p>{/if}
    </div>
    {#if weak.length > 0}
      <section class="panel row spread lead" aria-labelledby="work-on">
        <div>
          <h3 id="work-on" class="eyebrow">{t('classReport.workOn')}</h3>
          <ul class={{ several: weak.length > 1 }}>
            {#each weak as named (named.subject)}<li><SubjectName {named} /></li>{/each}
          </ul>
        </div>
        <WorksheetButton subjects={weak} isMain />
      </section>
    {:else if report.rows.length > 0}
      <p class="panel lead">{t('classReport.nothingWeak')}</p>
    {/if}
    <section class="panel stack fills" aria-label={t('classReport.better')}>
      {#if report.rows.length > 0}
        <TopicGrid period={report} />
      {:else}
        <Empty title={t('classReport.emptyTitle')} text={t('classReport.noOwnAnswers')} />
      {/if}
    </section>
  </div>
  <div class="side">
    <RecentMisses {misses} />
    <section class="panel stack" aria-labelledby="shows">
      <h3 id="shows" class="eyebrow">{t('classReport.shows')}</h3>
      {#if shows.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ol class="scrolls" tabindex="0" aria-labelledby="shows">
          {#each shows as { id, date, subjects, outcome, isOwn } (id)}
            <li>
              <span class="muted">{say(dayOf(date, 'time.shortDay'))}</span>
              <div>
                <p class={{ isOwn }}>{say(outcome)}</p>
                <p class="muted subjects">{say(subjects)}</p>
              </div>
            </li>
          {/each}
        </ol>
      {:else}
        <p class="muted">{t('classReport.noShows')}</p>
      {/if}
    </section>
  </div>
</div>

<style>
  .pupil {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 25.5rem;
    gap: 0.7rem;
  }
  .column {
    gap: 0.7rem;
  }
  .fills {
    flex: 1;
  }
  /* The misses take the height that they need, and leave enough for a few shows. */
  .side {
    display: grid;
    grid-template: minmax(0, max-content) minmax(11rem, 1fr) / minmax(0, 1fr);
    gap: 0.7rem;
  }
  h2 {
    --badge-size: 2.8rem;
    min-width: 0;
    outline: none;
    font-size: 1.8rem;
  }
  .lead {
    --subject-art: 3.4rem;
    padding: 0.8rem 1.1rem;
    border-color: var(--accent);
    background: linear-gradient(100deg, var(--hovered), var(--wall)) var(--raised);
    font-size: 1.25rem;
    font-weight: 650;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1.1rem;
    margin-top: 0.35rem;
    font-size: 1.9rem;

    &.several {
      --subject-art: 2.2rem;
      font-size: 1.25rem;
    }
  }
  .note {
    flex: 1 0 18rem;
    line-height: 1.15;
    text-align: end;
    overflow-wrap: anywhere;
  }
  .note,
  .subjects {
    font-size: 0.95rem;
  }
  ol {
    position: relative;
  }
  ol li {
    display: grid;
    grid-template-columns: 4.2rem minmax(0, 1fr);
    align-items: baseline;
    padding: 0.4rem 0;
    border-top: var(--hairline) solid var(--veil);
    font-size: 1.02rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .isOwn {
    font-weight: 650;
  }
</style>
