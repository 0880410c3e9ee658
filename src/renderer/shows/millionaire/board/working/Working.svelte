<!-- Shows how a sum is solved: the method and its lines, with any diagram beside them. -->
<script lang="ts">
  import type { Working } from '../../../../../engine/questions/workings/working';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Diagram from '../../../../words/Diagram.svelte';
  import Maths from '../../../../words/Maths.svelte';
  import { t } from '../../../../words/words.svelte';

  const { working }: { working: Working } = $props();
  const { method, lines, diagram } = $derived(working);
</script>

<section class="panel working" aria-label={t('question.working')}>
  <Fitted largest={diagram ? 2.3 : 2.7}>
    <span class="method"><Maths line={method} /></span>
    <span class="lines" role="list">
      {#each lines as line, index (index)}<span
          role="listitem"
          class={{ equation: typeof line === 'string' }}
        >
          <Maths {line} />
        </span>{/each}
    </span>
  </Fitted>
  {#if diagram}<div class="drawn"><Diagram {diagram} /></div>{/if}
</section>

<style>
  .working {
    display: flex;
    gap: 1.4rem;
    min-height: 0;
    padding: 0.7rem 1.6rem;
    animation: rise 0.35s var(--ease);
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
    flex: 0 0 46%;
    min-width: 0;
  }
</style>
