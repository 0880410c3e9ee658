<!-- The answer of a number or an order question in the preview. It has no choices to tick. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { PreviewQuestion } from '../../../../contract/packs';
  import { packQuestionOf } from '../../../../engine/questions/packs/ticking';
  import { decimalSign, say, t } from '../../../words/words.svelte';
  import { faultInAnswer } from '../status';
  import { writtenNumber } from '../number-entry';
  import Excerpt from './Excerpt.svelte';

  const { question, kind }: { question: PreviewQuestion; kind: 'number' | 'order' } = $props();
  const fault = $derived(faultInAnswer(packQuestionOf(question)));
  const parts = $derived.by(() => {
    const { choices, tolerance, unit } = question;
    if (kind === 'order') return choices;
    const margin = tolerance && tolerance !== '0' && `± ${writtenNumber(tolerance, decimalSign())}`;
    return [[writtenNumber(choices[0] ?? '', decimalSign()), margin, unit].filter(Boolean).join(' ')];
  });
</script>

<p class="answer">
  <span class="muted">{t(`editor.kind.${kind}`)}</span>
  {#each parts as text, place (place)}
    {#if place > 0}<ArrowRight />{/if}
    <span class="part"><Excerpt {text} /></span>
  {/each}
</p>
{#if fault}<p class="problem">{say(fault)}</p>{/if}

<style>
  .answer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    align-items: center;
  }
  .muted {
    margin-right: 0.3rem;
    font-size: 1rem;
  }
  .part {
    padding: 0.25rem 0.8rem;
    border-radius: 1rem;
    background: var(--right-fill);
  }
</style>
