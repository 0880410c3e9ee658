<!-- The box that holds a number, with its unit beside it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import X from '@lucide/svelte/icons/x';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Prose from '../../../../words/Prose.svelte';
  import { t } from '../../../../words/words.svelte';
  import Lozenge from '../Lozenge.svelte';
  import { isMoneySign } from './number-words';

  interface Props {
    label: string;
    /** An empty box shows a question mark. */
    text: string;
    unit: string;
    look: 'plain' | 'selected' | 'locked' | 'right' | 'wrong';
  }
  const { label, text, unit, look }: Props = $props();
  const MARKS = { plain: null, selected: null, locked: Lock, right: Check, wrong: X };
  const Mark = $derived(MARKS[look]);
</script>

<div class={['plate', look]} role="group" aria-label={label}>
  <Lozenge />
  <Fitted largest={3}>
    <span class={['amount', { signed: isMoneySign(unit) }]}>
      <span class={['digits', { empty: !text }]}>{text || '?'}</span>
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
    gap: 0.25em;
    align-items: baseline;
    justify-content: center;
    font-weight: 650;
  }
  .signed {
    flex-direction: row-reverse;
    gap: 0.1em;
  }
  .digits {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .empty {
    color: var(--accent);
  }
  .unit {
    flex: none;
    max-width: 60%;
    font-size: 0.68em;
    font-weight: 500;
  }
  .mark {
    display: flex;
    font-size: 1.7rem;
  }
</style>
