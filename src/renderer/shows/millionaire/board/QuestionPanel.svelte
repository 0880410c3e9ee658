<!-- A question's text, with its picture or its diagram. It fills a parent that has a height of its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AskedQuestion } from '../../../../engine/millionaire/view';
  import { illustrationSizeOf, shownTextOf } from './illustration';
  import Illustration from './Illustration.svelte';
  import { inRem, isBrief, panelLayout, PICTURE_GAP } from './picture-layout';
  import QuestionPlate from './QuestionPlate.svelte';

  /** The children are a tip, which is drawn under the text. */
  const { question, children }: { question: AskedQuestion; children?: Snippet } = $props();
  const TIP_HEIGHT = 2.4;
  /** With a hint under it, a sum must still be as large as its choices. */
  const HINT_HEIGHT = 3.6;
  let [width, height] = $state([0, 0]);
  const size = $derived(illustrationSizeOf(question));
  const text = $derived(shownTextOf(question));
  /** A diagram always leaves room for a tip, so that it stays where it is when a hint changes it. */
  const tipHeight = $derived(question.diagram ? HINT_HEIGHT : question.help.friend ? TIP_HEIGHT : 0);
</script>

{#if size}
  {const { isBeside, length } = $derived(panelLayout(text, size, inRem(width, height), tipHeight))}
  <div
    class={['with-picture', { beside: isBeside, brief: isBrief(text), drawn: question.diagram }]}
    style:--length="{length}rem"
    style:gap="{PICTURE_GAP}rem"
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <Illustration {question} />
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
  /* A diagram goes under its sum, next to the choices. */
  .drawn:not(.beside) {
    grid-template-rows: minmax(0, 1fr) var(--length);

    > :global(section) {
      order: -1;
    }
  }
  .beside {
    grid-template: minmax(0, 1fr) / var(--length) minmax(0, 1fr);
  }
  .beside.brief > :global(section) {
    align-self: center;
    height: min(100%, 15rem);
  }
</style>
