<!-- A question's right answer, as its letters and its words. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import { numberAnswer } from '../../../messages/number-answer';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';
  import { say } from '../../words/words.svelte';

  /** `text` is needed only while the question's choices are still hidden. */
  const { question, answer, text }: { question: AskedQuestion; answer: string; text?: string } = $props();
  const words = $derived(
    text ??
      [...answer].map((each) => question.choices.find(({ letter }) => letter === each)?.text).join(' → '),
  );
</script>

<strong>
  {#if question.kind === 'number'}
    <Prose text={say(numberAnswer({ ...question, answer }))} />
  {:else}
    {answer}: {#if question.isSum}<Maths line={words} />{:else}<Prose text={words} />{/if}
  {/if}
</strong>

<style>
  strong {
    display: block;
    color: var(--right);
    font-size: 1.4em;
  }
</style>
