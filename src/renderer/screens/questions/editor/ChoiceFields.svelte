<!-- The right answer and the wrong answers of a multiple-choice question. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hash from '@lucide/svelte/icons/hash';
  import type { ComponentProps } from 'svelte';
  import { MOST_WRONG_ANSWERS, type PackQuestion } from '../../../../engine/questions/packs/pack';
  import { listedOf, packQuestionOf } from '../../../../engine/questions/packs/ticking';
  import { LETTERS } from '../../../../engine/questions/question';
  import { decimalSign, t } from '../../../words/words.svelte';
  import TextBox from '../TextBox.svelte';
  import type { PackDraft } from './draft.svelte';
  import { couldBeNumber } from '../status';

  interface Props {
    draft: PackDraft;
    question: PackQuestion;
    onkeydown: ComponentProps<typeof TextBox>['onkeydown'];
    /** Called when a button has removed itself, so that the focus can go to the right answer. */
    onsettled: () => void;
  }
  const { draft, question, onkeydown, onsettled }: Props = $props();

  const isUnticked = $derived(!question.right.trim() && question.wrong.some((answer) => answer.trim()));

  /**
   * The boxes for wrong answers. There are enough to fill a board, and one more than are filled in, up to the limit.
   */
  const wrongFields = $derived.by(() => {
    const filled = question.wrong.findLastIndex((answer) => answer.trim()) + 1;
    const wanted = Math.max(LETTERS.length - 1, filled + 1, question.wrong.length);
    return Array.from(
      { length: Math.max(question.wrong.length, Math.min(MOST_WRONG_ANSWERS, wanted)) },
      (_, slot) => question.wrong[slot] ?? '',
    );
  });

  /**
   * Clears the right answer's stored place when a question with at most one wrong answer is edited. True and false are
   * put in order without it, and any other pair has no fixed order.
   */
  const withPlace = (change: Partial<PackQuestion>): Partial<PackQuestion> =>
    question.wrong.length > 1 ? change : { ...change, rightPlace: undefined };

  function typeWrong(slot: number, text: string): void {
    const wrong = wrongFields.with(slot, text).slice(0, Math.max(slot + 1, question.wrong.length));
    draft.change(withPlace({ wrong }), `wrong ${slot}`);
  }

  /**
   * Makes one choice the right answer. A question that was imported with no tick has all its choices among the wrong
   * answers.
   */
  function tick(choice: string): void {
    const choices = question.wrong.filter((answer) => answer.trim());
    const ticked = packQuestionOf({ ...listedOf(question), choices, right: choices.indexOf(choice) });
    draft.change({ rightPlace: undefined, ...ticked });
    onsettled();
  }

  function makeNumber(): void {
    draft.changeKind('number', decimalSign());
    onsettled();
  }
</script>

{#snippet field(label: string, value: string, type: (text: string) => void, placeholder?: string)}
  <TextBox {label} {value} {placeholder} ontype={type} {onkeydown} />
{/snippet}

<div class="right">
  <span class="eyebrow row" aria-hidden="true">{t('editor.right')}<Check /></span>
  {@render field(t('editor.right'), question.right, (right) => draft.change(withPlace({ right }), 'right'))}
  {#if couldBeNumber(question, decimalSign())}
    <button type="button" class="button" onclick={makeNumber}><Hash />{t('editor.makeNumber')}</button>
  {/if}
</div>
<div>
  <span class="eyebrow" aria-hidden="true">{t(isUnticked ? 'editor.choices' : 'editor.wrongAnswers')}</span>
  {#each wrongFields as answer, slot (slot)}
    <div class="row">
      {@render field(
        t('editor.wrong', { number: slot + 1 }),
        answer,
        (text) => typeWrong(slot, text),
        slot < LETTERS.length - 1 ? undefined : t('editor.optional'),
      )}
      {#if isUnticked && answer.trim()}
        {const label = $derived(t('editor.tick', { choice: answer }))}
        <button
          type="button"
          class="button round"
          aria-label={label}
          title={label}
          onclick={() => tick(answer)}
        >
          <Check />
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  div:not(.row) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .right {
    :global(textarea) {
      border-color: var(--right);
    }
    .row {
      gap: 0.3rem;
      color: var(--right);
    }
  }
</style>
