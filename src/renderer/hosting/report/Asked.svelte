<!-- A question, with a thumbnail of its picture or diagram. -->
<script lang="ts">
  import type { ReportedQuestion } from '../../../engine/hosting/report-questions';
  import QuestionPicture from '../../controls/QuestionPicture.svelte';
  import Diagram from '../../words/Diagram.svelte';
  import Said from './Said.svelte';

  const { result }: { result: ReportedQuestion } = $props();
  const { diagram, picture, wording, text } = $derived(result.question);
</script>

<div class="row">
  {#if diagram}
    <div class="thumbnail"><Diagram {diagram} /></div>
  {:else if picture}
    <div class="thumbnail"><QuestionPicture {picture} /></div>
  {/if}
  <span><Said {result} said={wording ?? text} /></span>
</div>

<style>
  .row {
    flex-wrap: wrap;
    gap: 0 0.9rem;
  }
  span {
    flex: 1 1 9rem;
    min-width: 0;
  }
  .thumbnail {
    flex: 0 0 6rem;
    height: 4.2rem;
    margin-block: 0.3rem;

    &:has(:global(.missing)) {
      flex-basis: 100%;
    }
  }
</style>
