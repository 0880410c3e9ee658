<!-- A question's picture or diagram, as large as its parent allows. -->
<script lang="ts">
  import type { AskedQuestion } from '../../../../engine/millionaire/view';
  import QuestionPicture from '../../../controls/QuestionPicture.svelte';
  import Diagram from '../../../words/Diagram.svelte';

  const { question }: { question: AskedQuestion } = $props();
  const { picture, diagram } = $derived(question);
</script>

{#if picture}
  <QuestionPicture {picture} hasKey />
{:else if diagram}
  <!-- The diagram pops in again when a hint replaces it, so that the change is noticed. -->
  {#key JSON.stringify(diagram)}<div class="panel drawn"><Diagram {diagram} /></div>{/key}
{/if}

<style>
  .drawn {
    height: 100%;
    padding: 0.7rem 1.2rem;

    > :global(svg) {
      animation: pop 0.35s var(--ease);
    }
  }
</style>
