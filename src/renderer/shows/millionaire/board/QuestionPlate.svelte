<!-- The text of a question, on its six-sided plate. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AskedQuestion } from '../../../../engine/millionaire/view';
  import { isBare } from '../../../../messages/maths';
  import Fitted from '../../../controls/Fitted.svelte';
  import Maths from '../../../words/Maths.svelte';
  import Prose from '../../../words/Prose.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Lozenge from '../../../art/Lozenge.svelte';

  const { question, children }: { question: AskedQuestion; children?: Snippet } = $props();
  const said = $derived(say(question.wording ?? question.text));
  /** A sequence is hard to read if it runs over two lines. U+2060 joins the text on each side of it. */
  const withListsUnbroken = $derived(
    said.replace(/(?<=\d[,;]) (?=\d)/g, '\u00a0').replace(/(?<=\d、)(?=\d)/g, '\u2060'),
  );
  const isSentence = $derived(question.wording !== undefined && !isBare(said));
</script>

<section
  class={{ pictured: question.picture ?? question.diagram }}
  aria-label={t('millionaire.place', { place: question.number })}
>
  <Lozenge />
  {#key question.number}
    {#if question.isSum}
      <h2 class={{ unbroken: !isSentence }}>
        <Fitted largest={isSentence ? 3.6 : 6}>
          <Maths line={withListsUnbroken} />
          {#if isBare(said)}<span class="asks">= ?</span>{/if}
        </Fitted>
      </h2>
    {:else}
      <h2 class="written"><Fitted largest={2.6}><Prose text={question.text} /></Fitted></h2>
    {/if}
  {/key}
  {#if question.note}<p class="muted">{say(question.note)}</p>{/if}
  {@render children?.()}
</section>

<style>
  section {
    --point: var(--plate-point, 3.2rem);
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.4rem 3rem;
    text-align: center;
    isolation: isolate;
  }
  .pictured {
    --point: 1.6rem;
    padding-inline: 1.8rem;
  }
  h2 {
    display: flex;
    font-weight: 700;
    animation: pop 0.35s var(--ease);
  }
  .unbroken {
    white-space: nowrap;
  }
  .written {
    font-weight: 600;
  }
  .asks {
    color: var(--accent);
  }
  p {
    margin-bottom: 0.8rem;
    font-size: 1.25rem;
  }
</style>
