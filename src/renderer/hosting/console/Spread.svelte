<!-- How the answers are spread over the choices so far, for a private console. -->
<script lang="ts">
  import type { Responses } from '../../../engine/hosting/modes/mode';
  import type { QuizScene } from '../../../engine/hosting/modes/quiz';

  const { question, responses = [] }: { question: QuizScene['question']; responses?: Responses } = $props();
  const columns = $derived(
    question.kind === 'choice'
      ? question.choices.map(({ letter }) => ({
          letter,
          count: responses.filter((response) => response === letter).length,
        }))
      : [],
  );
  /** A few answers in a large class would otherwise be too low to see. */
  const tallest = $derived(Math.max(4, ...columns.map(({ count }) => count)));
</script>

<!-- The list of names says the same in words. -->
<div aria-hidden="true">
  {#each columns as { letter, count } (letter)}
    <p class={{ right: 'answer' in question && question.answer === letter }}>
      <strong>{count}</strong>
      <span><i style:transform="scaleY({count / tallest})"></i></span>
      {letter}
    </p>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1 0 4.6rem;
    min-height: 0;
    gap: 0.8rem;
    padding: 0 0.8rem;
  }
  p {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr) auto;
    color: var(--sky);
    font-size: 1.2rem;
    text-align: center;
  }
  .right {
    color: var(--right);
  }
  span {
    display: grid;
    overflow: hidden;
    border-radius: 0.4rem;
    background: var(--veil);
  }
  i {
    background: currentColor;
    transform-origin: bottom;
    transition: transform 0.3s var(--ease);
    forced-color-adjust: none;
  }
</style>
