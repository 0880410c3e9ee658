<!-- A question and its choices in a small space, with a thumbnail of any picture or diagram. Its parent must be a flex box. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import Fitted from '../../controls/Fitted.svelte';
  import MattedPicture from '../../controls/MattedPicture.svelte';
  import Diagram from '../../words/Diagram.svelte';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';
  import ChoicesLine from './ChoicesLine.svelte';

  interface Props {
    question: AskedQuestion;
    /** The largest font size to use, in rem. */
    largest: number;
    /** Whether the choices follow the text on its own line, where they fit. */
    isInline?: boolean;
  }
  const { question, largest, isInline }: Props = $props();
  const { picture, diagram } = $derived(question);
  let missingFile = $state<string>();
</script>

<div class="question">
  {#if picture && picture.file !== missingFile}
    <div class="thumbnail"><MattedPicture {picture} onmissing={() => (missingFile = picture.file)} /></div>
  {:else if diagram}
    <div class="thumbnail"><Diagram {diagram} /></div>
  {/if}
  <Fitted {largest}>
    <strong class={{ isInline }}>
      {#if question.isSum}<Maths line={question.wording ?? question.text} />{:else}<Prose
          text={question.text}
        />{/if}
    </strong>
    <ChoicesLine {question} {isInline} />
  </Fitted>
</div>

<style>
  .question {
    display: flex;
    flex: 1;
    gap: 0.8rem;
    align-self: stretch;
    min-width: 0;
    min-height: 0;
  }
  .isInline {
    margin-right: 0.8em;
  }
  .thumbnail {
    display: grid;
    flex: 0 0 min(9rem, 30%);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    container-type: size;
  }
</style>
