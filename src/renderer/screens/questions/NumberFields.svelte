<!--
  The answer of a number question, with its unit and its tolerance. A unit or a tolerance that is typed after the answer
  goes to its own box.
-->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { decimalSign, say, t } from '../../words/words.svelte';
  import {
    faultOf,
    howItWasRead,
    readAnswer,
    readTolerance,
    rightRangeOf,
    writtenNumber,
    type NumberAnswer,
  } from './number-entry';
  import TextBox from './TextBox.svelte';

  interface Props {
    answer: NumberAnswer;
    /** `field` names the box that was typed in. */
    onchange: (answer: NumberAnswer, field: keyof NumberAnswer) => void;
    onkeydown: ComponentProps<typeof TextBox>['onkeydown'];
  }
  const { answer, onchange, onkeydown }: Props = $props();
  const id = $props.id();
  const { right, unit, tolerance } = $derived(answer);
  const sign = $derived(decimalSign());

  /**
   * The latest typing. Its box shows `text` while it has the focus, so that a number is not rewritten under the cursor.
   * `before` is the answer as it was until then, so that deleting a half-typed unit brings the earlier one back.
   */
  let typing: {
    field: 'right' | 'tolerance';
    text: string;
    before: NumberAnswer;
    after: NumberAnswer;
    hasFocus: boolean;
  } | null = $state.raw(null);
  /** Undo changes the answer without any typing, and what was typed no longer applies then. */
  const typed = $derived.by(() => {
    const after = typing?.after;
    return after?.right === right && after.unit === unit && after.tolerance === tolerance ? typing : null;
  });
  const fault = $derived(faultOf(answer, sign));
  const note = $derived(fault ?? (typed && howItWasRead(typed.text, sign)) ?? rightRangeOf(answer, sign));

  const textIn = (field: 'right' | 'tolerance'): string =>
    typed?.field === field && typed.hasFocus ? typed.text : writtenNumber(answer[field] ?? '', sign);

  function type(field: 'right' | 'tolerance', text: string): void {
    const before = typed?.hasFocus ? typed.before : { right, unit, tolerance };
    const read = field === 'right' ? readAnswer(text, sign) : { tolerance: readTolerance(text, unit, sign) };
    typing = { field, text, before, after: { ...before, ...read }, hasFocus: true };
    onchange(typing.after, field);
  }

  function onfocusout(): void {
    // The window's losing the focus, as when the author looks something up, does not end the typing.
    if (typing?.hasFocus && document.hasFocus()) typing = { ...typing, hasFocus: false };
  }
</script>

<div class="number" {onfocusout}>
  <div class="right">
    <span class="eyebrow" aria-hidden="true">{t('editor.right')}</span>
    <TextBox
      label={t('editor.right')}
      describedBy={id}
      value={textIn('right')}
      ontype={(text) => type('right', text)}
      {onkeydown}
    />
  </div>
  <div>
    <span class="eyebrow" aria-hidden="true">{t('editor.unit')}</span>
    <TextBox
      label={t('editor.unit')}
      placeholder={t('editor.optional')}
      value={unit ?? ''}
      ontype={(text) => onchange({ right, tolerance, unit: text || undefined }, 'unit')}
      {onkeydown}
    />
  </div>
  <div>
    <span class="eyebrow" aria-hidden="true">{t('editor.tolerance')}</span>
    <TextBox
      label={t('editor.tolerance')}
      describedBy={id}
      placeholder={t('editor.optional')}
      value={textIn('tolerance')}
      ontype={(text) => type('tolerance', text)}
      {onkeydown}
    />
  </div>
  <p {id} class={fault ? 'problem' : 'muted'} role="status">{note && say(note)}</p>
</div>

<style>
  .number {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7rem;
    align-items: start;

    div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35rem;
    }
  }
  .right,
  p {
    grid-column: 1 / -1;
  }
  .right {
    .eyebrow {
      color: var(--right);
    }
    :global(textarea) {
      border-color: var(--right);
    }
  }
  p {
    font-size: 1rem;
    overflow-wrap: anywhere;

    &:empty {
      margin-top: -0.7rem;
    }
  }
</style>
