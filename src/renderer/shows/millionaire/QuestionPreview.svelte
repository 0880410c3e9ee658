<!-- A pack's question as the board will draw it, with its right answer highlighted. -->
<script lang="ts">
  import type { PackQuestion } from '../../../engine/questions/packs/pack';
  import PicturedQuestion from './board/PicturedQuestion.svelte';
  import QuestionPanel from './board/QuestionPanel.svelte';
  import QuestionPlate from './board/QuestionPlate.svelte';
  import ResponseInput from './board/ResponseInput.svelte';
  import { previewOf } from './preview';

  const { question: written }: { question: PackQuestion } = $props();
  const question = $derived(previewOf(written));
</script>

{#snippet asked(hasColumn: boolean)}
  {const Panel = $derived(hasColumn ? QuestionPlate : QuestionPanel)}
  <div class="asking"><Panel {question} /></div>
  <ResponseInput {question} isNarrow={hasColumn} />
{/snippet}

<div class={['preview', { pictured: question.picture }]} inert>
  {#if question.picture}
    <PicturedQuestion {question} children={asked} />
  {:else}
    {@render asked(false)}
  {/if}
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
  .pictured {
    grid-template-rows: minmax(0, 1fr);
  }
  .asking {
    display: flex;
  }
</style>
