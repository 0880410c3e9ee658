<!-- A question's text, with its picture above it or beside it. It fills a parent that has a height of its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AskedQuestion } from '../../../../engine/millionaire/view';
  import QuestionPicture from '../../../controls/QuestionPicture.svelte';
  import { inRem, isBrief, panelLayout, PICTURE_GAP } from './picture-layout';
  import QuestionPlate from './QuestionPlate.svelte';

  /** The children are a tip, which is drawn under the text. */
  const { question, children }: { question: AskedQuestion; children?: Snippet } = $props();
  const TIP_HEIGHT = 2.4;
  let [width, height] = $state([0, 0]);
</script>

{#if question.picture}
  {const { isBeside, length } = $derived(
    panelLayout(question.text, question.picture, inRem(width, height), question.help.friend ? TIP_HEIGHT : 0),
  )}
  <div
    class={['with-picture', { beside: isBeside, brief: isBrief(question.text) }]}
    style:--length="{length}rem"
    style:gap="{PICTURE_GAP}rem"
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <QuestionPicture picture={question.picture} hasKey />
    <QuestionPlate {question} {children} />
  </div>
{:else}
  <QuestionPlate {question} {children} />
{/if}

<style>
  .with-picture {
    display: grid;
    flex: 1;
    grid-template: var(--length) minmax(0, 1fr) / minmax(0, 1fr);
    contain: size;
  }
  .beside {
    grid-template: minmax(0, 1fr) / var(--length) minmax(0, 1fr);
  }
  .beside.brief > :global(section) {
    align-self: center;
    height: min(100%, 15rem);
  }
</style>
