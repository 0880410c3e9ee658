<!-- A question's choices in one line, to go below its text or after it. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';

  const { question, isInline }: { question: AskedQuestion; isInline?: boolean } = $props();
</script>

<span class={['choices muted', { isInline }]}>
  {#each question.choices as { letter, text } (letter)}
    <span>
      <strong>{letter}:</strong>
      {#if question.isSum}<Maths line={text} />{:else}<Prose {text} />{/if}
    </span>
  {/each}
</span>

<style>
  /* The lines are balanced, so that the last choice is not left alone on one. */
  .choices {
    display: block;
    margin-top: 0.25em;
    font-size: max(0.7rem, 0.7em);
    text-align: start;
    text-wrap: balance;
    > span {
      display: inline-block;
    }
    > span:not(:last-child) {
      margin-right: 1.2em;
    }
  }
  .isInline {
    display: inline-block;
    margin-top: 0;
    font-size: max(0.7rem, 0.85em);
  }
  strong {
    color: var(--accent);
  }
</style>
