<!-- A question's choices in one line, to go below its text. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';

  const { question }: { question: AskedQuestion } = $props();
</script>

<span class="choices muted">
  {#each question.choices as { letter, text } (letter)}
    <span>
      <strong>{letter}:</strong>
      {#if question.isSum}<Maths line={text} />{:else}<Prose {text} />{/if}
    </span>
  {/each}
</span>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1.2em;
    margin-top: 0.25em;
    font-size: max(0.7rem, 0.7em);
  }
  strong {
    color: var(--accent);
  }
</style>
