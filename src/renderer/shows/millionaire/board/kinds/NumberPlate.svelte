<!-- The box that holds a number, with its unit beside it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import X from '@lucide/svelte/icons/x';
  import { unitPlace } from '../../../../../messages/number-answer';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Prose from '../../../../words/Prose.svelte';
  import { t } from '../../../../words/words.svelte';
  import Lozenge from '../../../../art/Lozenge.svelte';

  interface Props {
    label: string;
    /** An empty box shows a question mark. */
    text: string;
    unit: string;
    look: 'plain' | 'selected' | 'locked' | 'right' | 'wrong';
  }
  const { label, text, unit, look }: Props = $props();
  /** A number of up to this length is never broken across lines. It is made smaller instead. */
  const LONGEST_UNBROKEN = 20;
  const MARKS = { plain: null, selected: null, locked: Lock, right: Check, wrong: X };
  const Mark = $derived(MARKS[look]);
</script>

<div class={['plate', look]} role="group" aria-label={label}>
  <Lozenge />
  <Fitted largest={3}>
    <span class={['amount', unitPlace(unit)]}>
      <span class={['digits', { empty: !text, mayBreak: text.length > LONGEST_UNBROKEN }]}>
        {text || '?'}
      </span>
      {#if unit}<span class="unit"><Prose text={unit} /></span>{/if}
    </span>
  </Fitted>
  {#if Mark}<span class="mark"><Mark strokeWidth={3} /></span>{/if}
  {#if look === 'right' || look === 'wrong'}<span class="unseen">{t(`outcome.${look}`)}</span>{/if}
</div>

<style>
  .plate {
    --point: 1.7rem;
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    max-width: 32rem;
    height: var(--plate-height, 5.4rem);
    padding: 0.2rem 1.7rem;
    isolation: isolate;
  }
  .amount {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.25em;
    align-items: baseline;
    justify-content: safe center;
    text-align: center;
    font-weight: 650;
  }
  .before {
    flex-direction: row-reverse;
  }
  .before,
  .touching {
    gap: 0.05em;

    .unit {
      font-size: 1em;
    }
  }
  .digits {
    white-space: pre;
  }
  .mayBreak {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .empty {
    color: var(--accent);
  }
  .unit {
    font-size: 0.68em;
    font-weight: 500;
  }
  .mark {
    display: flex;
    font-size: 1.7rem;
  }
</style>
