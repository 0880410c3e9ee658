<script lang="ts">
  import type { PupilReport } from '../../contract/class-report';
  import { dayOf } from '../../messages/figures';
  import { sideBySide } from '../../messages/side-by-side';
  import Empty from '../controls/Empty.svelte';
  import PlayerName from '../controls/PlayerName.svelte';
  import Maths from '../words/Maths.svelte';
  import Prose from '../words/Prose.svelte';
  import { say, t } from '../words/words.svelte';
  import TopicGrid from './TopicGrid.svelte';
  import WorksheetButton from './WorksheetButton.svelte';

  const { report }: { report: PupilReport } = $props();
  const { pupil, weak, shows, misses, note } = $derived(report);
</script>

<div class="pupil">
  <div class="row summary">
    <h2 tabindex="-1" data-default-focus title={pupil.name}>
      <PlayerName name={pupil.name} badge={pupil.badge} />
    </h2>
    <div class="advice">
      {#if weak.length > 0}
        <p>{t('classReport.workOnThese', { topics: sideBySide(weak.map(({ name }) => name)) })}</p>
      {:else if report.rows.length > 0}
        <p>{t('classReport.nothingWeak')}</p>
      {/if}
      {#if note}<p class="muted note">{say(note)}</p>{/if}
    </div>
    <WorksheetButton subjects={weak} />
  </div>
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
  <section class="panel stack" aria-labelledby="misses">
    <h3 id="misses" class="eyebrow">{t('classReport.misses')}</h3>
    {#if misses.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <ol class="scrolls" tabindex="0" aria-labelledby="misses">
        {#each misses as { name, isOwnText, isStep, date }, index (index)}
          <li>
            <span class="muted">{say(dayOf(date, 'time.shortDay'))}</span>
            <p class={{ isStep }}>
              {#if isOwnText}<Prose text={say(name)} />{:else}<Maths line={name} />{/if}
            </p>
          </li>
        {/each}
      </ol>
    {:else}
      <p class="muted">{t('classReport.noMisses')}</p>
    {/if}
  </section>
  <section class="panel stack grid" aria-label={t('classReport.better')}>
    {#if report.rows.length > 0}
      <TopicGrid period={report} />
    {:else}
      <Empty title={t('classReport.emptyTitle')} text={t('classReport.noOwnAnswers')} />
    {/if}
  </section>
</div>

<style>
  .pupil {
    display: grid;
    grid-template: auto minmax(0, 6fr) minmax(0, 5fr) / 20.5rem minmax(0, 1fr);
    gap: 0.7rem;
  }
  .summary {
    grid-column: 1 / -1;
  }
  h2 {
    --badge-size: 2.8rem;
    flex: 0 0 20.5rem;
    outline: none;
    font-size: 1.8rem;
  }
  .advice {
    flex: 1;
    font-size: 1.2rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .note,
  .subjects {
    font-size: 0.95rem;
  }
  .grid {
    grid-area: 2 / 2 / 4;
  }
  ol {
    position: relative;
  }
  li {
    display: grid;
    grid-template-columns: 4.2rem minmax(0, 1fr);
    align-items: baseline;
    padding: 0.25rem 0;
    border-top: var(--hairline) solid var(--veil);
    font-size: 1.02rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  /* A step's name is written for the middle of a sentence, so it needs a capital letter here. */
  .isStep::first-letter {
    text-transform: uppercase;
  }
  .isOwn {
    font-weight: 650;
  }
</style>
