<!--
  Shows how a sum is solved: the method and its lines, and any diagram. The diagram takes the room that its shape can
  use, and the text takes the rest. It stands beside the text, unless it is so wide that it is larger underneath.
-->
<script lang="ts">
  import { outerSizeOf } from '../../../../../diagrams/svg-elements';
  import { drawingOf } from '../../../../../diagrams/table';
  import type { Line, Working } from '../../../../../engine/questions/workings/working';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Diagram from '../../../../words/Diagram.svelte';
  import Maths from '../../../../words/Maths.svelte';
  import { currentWords, t } from '../../../../words/words.svelte';

  const { working }: { working: Working } = $props();
  const { method, lines, diagram } = $derived(working);

  /** A diagram with at least this aspect ratio goes under the text. */
  const WIDE = 4.2;
  /** An equation is never broken across lines. "10% of 400 = 40" is one too, although it has a word. */
  const isEquation = (line: Line): boolean => typeof line === 'string' || line.id === 'maths.percentIs';
  /** Bare equations need less width than sentences do. */
  const isTerse = $derived(lines.every(isEquation));
  const aspect = $derived.by(() => {
    const [width, height] = diagram ? outerSizeOf(drawingOf(diagram, currentWords())) : [0, 1];
    return width / height;
  });
</script>

<section class="panel working" aria-label={t('question.working')}>
  <div class={['parts', { isStacked: aspect >= WIDE, isTerse }]} style:--aspect={aspect}>
    <Fitted largest={3.4}>
      <span class="method"><Maths line={method} /></span>
      <span class="lines" role="list">
        {#each lines as line, index (index)}<span role="listitem" class={{ equation: isEquation(line) }}>
            <Maths {line} />
          </span>{/each}
      </span>
    </Fitted>
    {#if diagram}<div class="drawn"><Diagram {diagram} /></div>{/if}
  </div>
</section>

<style>
  .working {
    container-type: size;
    min-height: 0;
    padding: 0.7rem 1.6rem;
    animation: rise 0.35s var(--ease);
  }
  .parts {
    display: flex;
    gap: 0.4rem 1.6rem;
    height: 100cqh;
  }
  .method,
  .lines,
  .lines > span {
    display: block;
  }
  .method {
    margin-bottom: 0.35em;
    color: var(--sky);
    font-size: 0.85em;
    font-weight: 550;
  }
  .lines > span {
    padding-block: 0.1em;
    font-weight: 550;
  }
  .equation {
    white-space: nowrap;
  }
  .drawn {
    flex: 0 0 min(var(--widest, 48cqw), 100cqh * var(--aspect));
    min-width: 0;
  }
  .isTerse {
    --widest: 55cqw;
  }
  .isStacked {
    flex-direction: column;
    text-align: center;

    .lines {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1.6em;
      align-items: center;
      justify-content: center;
    }
    .drawn {
      flex-basis: min(48cqh, 100cqw / var(--aspect));
    }
  }
</style>
