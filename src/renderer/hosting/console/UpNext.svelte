<!-- The question after the one on screen, for a private console. Its answer is not shown. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import { t } from '../../words/words.svelte';
  import QuestionLine from './QuestionLine.svelte';

  const { question, isBrief }: { question: AskedQuestion | undefined; isBrief?: boolean } = $props();
</script>

<div class={['panel', { isBrief }]} role="group" aria-label={t('upNext.title')}>
  {#if question}
    <p class="eyebrow">{t('upNext.numbered', { number: question.number })}</p>
    <QuestionLine {question} largest={isBrief ? 1.15 : 1.5} isInline={isBrief} />
  {:else}
    <p class="muted last">{t('upNext.none')}</p>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    min-height: 0;
    padding: 0.5rem 0.9rem;
    border-radius: var(--radius);
  }
  .isBrief {
    padding-block: 0.2rem;
    @container (width > 40rem) {
      flex-direction: row;
      gap: 0.8rem;
      align-items: center;
    }
  }
  .last {
    margin: auto;
  }
</style>
