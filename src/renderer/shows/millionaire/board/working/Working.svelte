<!-- Shows how a sum is solved: the method and its lines, with any diagram beside them. -->
<script lang="ts">
  import type { Working } from '../../../../../engine/questions/workings/working';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Maths from '../../../../words/Maths.svelte';
  import { t } from '../../../../words/words.svelte';
  import DotArray from './DotArray.svelte';
  import FractionBars from './FractionBars.svelte';
  import NumberLine from './NumberLine.svelte';
  import TenFrames from './TenFrames.svelte';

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
  {#if diagram}
    <svg viewBox="0 0 400 260" role="img" aria-label={t(`picture.${diagram.kind}`)}>
      {#if diagram.kind === 'frames'}<TenFrames {diagram} />
      {:else if diagram.kind === 'line'}<NumberLine {diagram} />
      {:else if diagram.kind === 'array'}<DotArray {diagram} />
      {:else}<FractionBars {diagram} />{/if}
    </svg>
  {/if}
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
  svg {
    --first: var(--sky);
    --second: #ff9ecb;
    flex: 0 0 46%;
    min-width: 0;
    height: 100%;
    overflow: visible;
    fill: currentColor;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
