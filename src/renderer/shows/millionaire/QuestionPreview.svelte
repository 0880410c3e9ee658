<!-- A pack's question as the board will draw it, with its right answer highlighted. -->
<script lang="ts">
  import type { PastQuestion } from '../../../engine/millionaire/view';
  import { wrongAnswersOf, type PackQuestion } from '../../../engine/questions/packs/pack';
  import { LETTERS } from '../../../engine/questions/question';
  import QuestionPanel from './board/QuestionPanel.svelte';
  import ResponseInput from './board/ResponseInput.svelte';

  const { question: written }: { question: PackQuestion } = $props();

  const question: PastQuestion = $derived.by(() => {
    const wrong = wrongAnswersOf(written).slice(0, LETTERS.length - 1);
    const place = Math.min(written.rightPlace ?? 0, wrong.length);
    const texts = wrong.toSpliced(place, 0, written.right);
    const answer = LETTERS[place] ?? 'A';
    return {
      kind: 'choice',
      number: 1,
      text: written.text,
      isSum: false,
      note: null,
      choices: LETTERS.slice(0, texts.length).map((letter, slot) => ({ letter, text: texts[slot] ?? '' })),
      help: { removed: [], audience: null, friend: null },
      reply: answer,
      outcome: 'right',
      answer,
      topicName: null,
      miss: null,
      working: null,
      explanation: null,
    };
  });
</script>

<div class="preview" inert>
  <div class="asking"><QuestionPanel {question} /></div>
  <ResponseInput {question} />
</div>

<style>
  /* These are the lengths of the real board, drawn at half size. */
  .preview {
    --faded: 1;
    display: grid;
    grid-template: minmax(0, 14rem) auto / 52rem;
    gap: 0.9rem;
    align-content: start;
    height: 27rem;
    zoom: 0.5;

    :global(*) {
      animation: none;
    }
  }
  .asking {
    display: flex;
  }
</style>
