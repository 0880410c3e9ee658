<script lang="ts">
  import type { ReportedQuestion as QuestionResult } from '../../../engine/hosting/report';
  import { numberAnswer } from '../../../messages/number-answer';
  import QuestionPicture from '../../controls/QuestionPicture.svelte';
  import Diagram from '../../words/Diagram.svelte';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';
  import { say, t } from '../../words/words.svelte';

  const { questions, teams }: { questions: QuestionResult[]; teams: number } = $props();
</script>

<section class="panel" aria-label={t('report.hardestFirst')}>
  <h2>{t('report.hardestFirst')}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <div class="scrolls" role="group" aria-label={t('host.questions')} tabindex="0">
    <table>
      <thead>
        <tr>
          <th class="number"><span class="unseen">{t('report.number')}</span></th>
          <th>{t('report.question')}</th>
          <th class="answer">{t('report.answer')}</th>
          <th class="right">{t('report.teamsRight')}</th>
        </tr>
      </thead>
      <tbody>
        {#each questions as { question, answerText: answer, right } (question.number)}
          <tr>
            <td class="muted numeric">{question.number}</td>
            {#if question.isSum}
              <td>
                <div class="row">
                  {#if question.diagram}<div class="thumbnail">
                      <Diagram diagram={question.diagram} />
                    </div>{/if}
                  <span><Maths line={question.wording ?? question.text} /></span>
                </div>
              </td>
              <td><strong><Maths line={answer} /></strong></td>
            {:else}
              <td>
                <div class="row">
                  {#if question.picture}<div class="thumbnail">
                      <QuestionPicture picture={question.picture} />
                    </div>{/if}
                  <span><Prose text={question.text} /></span>
                </div>
              </td>
              <td>
                <strong>
                  <Prose text={question.kind === 'number' ? say(numberAnswer(question)) : answer} />
                </strong>
              </td>
            {/if}
            <td>
              <span class="row">
                <span class="share" aria-hidden="true"><i style:scale="{right / teams} 1"></i></span>
                {t('report.outOf', { right, teams })}
              </span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.9rem 1.2rem;
  }
  h2 {
    font-size: 1.4rem;
  }
  td {
    padding-block: 0.2rem;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  td > div {
    flex-wrap: wrap;
    gap: 0 0.9rem;

    > span {
      flex: 1 1 11rem;
      min-width: 0;
    }
  }
  .thumbnail {
    flex: 0 0 6rem;
    height: 4.2rem;
    margin-block: 0.3rem;

    &:has(:global(.missing)) {
      flex-basis: 100%;
    }
  }
  .number {
    width: 3.1rem;
  }
  .answer {
    width: 10rem;
  }
  .right {
    width: 10rem;
  }
  .share {
    flex: 1;
    height: 0.7rem;
    overflow: hidden;
    border-radius: 0.35rem;
    background: var(--veil-strong);
  }
  i {
    display: block;
    height: 100%;
    background: var(--right);
    transform-origin: left;
  }
</style>
