<!-- Every question with its commonest wrong answer: the hardest third, then the rest, then those that do not count. -->
<script lang="ts">
  import type { Report } from '../../../engine/hosting/report';
  import {
    answerOf,
    commonestOf,
    howManyGave,
    listedQuestions,
    otherMissesOf,
    outOf,
  } from '../../../messages/report-words';
  import { say, t } from '../../words/words.svelte';
  import Asked from './Asked.svelte';
  import Said from './Said.svelte';
  import ScrollingPanel from './ScrollingPanel.svelte';
  import Share from './Share.svelte';

  const { report }: { report: Report } = $props();
  const groups = $derived.by(() => {
    const hardest = report.toAskAgain.flatMap((index) => report.questions[index] ?? []);
    const rest = listedQuestions(report).filter((result) => !hardest.includes(result));
    return [
      { heading: t('report.hardest', { count: hardest.length }), results: hardest },
      {
        heading: t(hardest.length > 0 ? 'report.others' : 'report.allRight'),
        results: rest.filter(({ status }) => status === 'counted'),
      },
      { heading: t('report.notCounted'), results: rest.filter(({ status }) => status !== 'counted') },
    ].filter(({ results }) => results.length > 0);
  });
</script>

<ScrollingPanel label={t('report.hardestFirst')} isDefault>
  <table>
    <thead>
      <tr>
        <th class="number"><span class="unseen">{t('report.number')}</span></th>
        <th>{t('report.question')}</th>
        <th class="answer">{t('report.answer')}</th>
        <th class="wrong">{t('report.commonest')}</th>
        <th class="right">{t('report.right')}</th>
      </tr>
    </thead>
    {#each groups as { heading, results } (heading)}
      <tbody>
        <tr class="group"><th colspan="5" scope="rowgroup">{heading}</th></tr>
        {#each results as result (result)}
          {const [answers, howMany] = $derived([commonestOf(result), howManyGave(result)])}
          <tr>
            <td class="muted numeric number">{result.question.number}</td>
            <td><Asked {result} /></td>
            <td><strong><Said {result} said={answerOf(result)} /></strong></td>
            <td>
              <p>
                {#each answers as said, index (index)}
                  <strong class="problem"><Said {result} {said} /></strong>
                {/each}
                {#if howMany}<span class="muted misses">
                    {answers.length > 0 ? t('report.aside', { text: howMany }) : say(howMany)}
                  </span>{/if}
              </p>
              {#each otherMissesOf(result) as miss (miss.id)}<p class="muted misses">{say(miss)}</p>{/each}
            </td>
            <td>
              {#if result.status === 'counted'}
                {say(outOf(result))}<Share tally={result} />
              {:else}
                <span class="muted">{t(`report.${result.status}`)}</span>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</ScrollingPanel>

<style>
  td {
    padding-block: 0.3rem;
    font-size: 1.15rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .group {
    height: 2.4rem;

    th {
      color: var(--accent);
      font-size: 1.2rem;
      font-weight: 650;
    }
  }
  /* Each answer has its own plate, so that two that tie cannot be read as one. */
  .problem {
    display: inline-block;
    max-width: 100%;
    margin: 0 0.3rem 0.15rem 0;
    padding: 0.05rem 0.45rem;
    border: var(--hairline) solid;
    border-radius: 0.5rem;
  }
  tbody tr:not(.group) {
    border-top: var(--hairline) solid var(--veil-strong);
  }
  .misses {
    font-size: 0.95rem;
  }
  span.misses {
    display: inline-block;
  }
  .number {
    width: 2.6rem;
    padding-inline: 0 0.6rem;
  }
  .answer {
    width: 8rem;
  }
  .wrong {
    width: 13.4rem;
  }
  .right {
    width: 7.6rem;
  }
</style>
