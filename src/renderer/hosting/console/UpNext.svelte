<!-- The question after the one on screen, for a private console. Its answer is not shown. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import { t } from '../../words/words.svelte';
  import QuestionLine from './QuestionLine.svelte';

  const { question }: { question: AskedQuestion | undefined } = $props();
</script>

<div class="panel" role="group" aria-label={t('upNext.title')}>
  {#if question}
    <p class="eyebrow">{t('upNext.numbered', { number: question.number })}</p>
    <QuestionLine {question} largest={2.8} />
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
  .last {
    margin: auto;
  }
</style>
