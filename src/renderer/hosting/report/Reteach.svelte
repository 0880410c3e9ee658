<!-- The report's first page, with results by topic and by question. It must name nobody. -->
<script lang="ts">
  import type { Report } from '../../../engine/hosting/report';
  import { percent } from '../../../messages/figures';
  import { headcountOf } from '../../../messages/report-words';
  import { say, t } from '../../words/words.svelte';
  import Questions from './Questions.svelte';
  import ScrollingPanel from './ScrollingPanel.svelte';
  import Share from './Share.svelte';

  const { report }: { report: Report } = $props();
  const { right, asked, topics, questions } = $derived(report);
  const overlaps = $derived(questions.some((each) => each.asked > 0 && each.topics.length > 1));
</script>

<div class="reteach">
  <div class="panel overall">
    {#if asked > 0}
      <p class="row"><strong>{say(percent(right / asked))}</strong>{t('report.overall')}</p>
    {:else}
      <p>{t('report.nothingCounts')}</p>
    {/if}
    <p class="muted">{say(headcountOf(report))}</p>
  </div>
  <ScrollingPanel label={t('report.topics')}>
    <h2>{t('report.topicsWeakestFirst')}</h2>
    <ol>
      {#each topics as topic (topic.id)}
        <li>
          <span class="name" dir="auto" translate={typeof topic.name === 'string' ? 'no' : undefined}>
            {say(topic.name)}
          </span>
          <strong class="numeric">{say(percent(topic.right / topic.asked))}</strong>
          <Share tally={topic} />
          <small class="muted numeric">{t('report.count.questions', { count: topic.questions })}</small>
        </li>
      {/each}
    </ol>
    {#if overlaps}<p class="muted note">{t('report.twoTopics')}</p>{/if}
  </ScrollingPanel>
  <div class="questions"><Questions {report} /></div>
</div>

<style>
  .reteach {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 20rem minmax(0, 1fr);
    gap: 0.7rem;
  }
  .overall {
    padding: 0.7rem 1.2rem 0.8rem;
    background: var(--panel);
    line-height: 1.15;

    strong {
      font-size: 2.6rem;
      white-space: nowrap;
    }
    .muted {
      margin-top: 0.3rem;
      font-size: 1rem;
    }
  }
  .questions {
    display: grid;
    grid-area: 1 / 2 / 3;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  h2 {
    padding: 0.3rem 0.4rem;
    font-size: 1.2rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.6rem;
    gap: 0 0.4rem;
    align-items: center;
    padding: 0.35rem 0.4rem;
    border-top: var(--hairline) solid var(--veil);
  }
  .name {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  small,
  .note {
    font-size: 0.95rem;
  }
  small {
    white-space: nowrap;
  }
  .note {
    padding: 0.4rem;
  }
</style>
