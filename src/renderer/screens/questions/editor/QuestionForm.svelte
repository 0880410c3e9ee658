<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import {
    DIFFICULTIES,
    MOST_WRONG_ANSWERS,
    type PackQuestion,
  } from '../../../../engine/questions/packs/pack';
  import { listedOf, packQuestionOf } from '../../../../engine/questions/packs/ticking';
  import { LETTERS } from '../../../../engine/questions/question';
  import { message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import { t } from '../../../words/words.svelte';
  import TextBox from '../TextBox.svelte';
  import type { PackDraft } from './draft.svelte';

  const { draft, question, onlast }: { draft: PackDraft; question: PackQuestion; onlast: () => void } =
    $props();

  const isUnticked = $derived(!question.right.trim() && question.wrong.some((answer) => answer.trim()));
  let form: HTMLFormElement | undefined = $state();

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
    form?.querySelector<HTMLElement>('.right textarea')?.focus();
  }

  /** Enter moves to the next field, or from the last field to a new question. Shift+Enter adds a line break. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { key, shiftKey, ctrlKey, metaKey, isComposing, currentTarget: field } = event;
    if (key !== 'Enter' || shiftKey || ctrlKey || metaKey || isComposing) return;
    event.preventDefault();
    if (event.repeat) return;
    const fields = [...(field.form?.querySelectorAll('textarea') ?? [])];
    const next = fields[fields.indexOf(field) + 1];
    if (next) next.focus();
    else onlast();
  }
</script>

{#snippet field(label: string, value: string, type: (text: string) => void, placeholder?: string)}
  <TextBox {label} {value} {placeholder} ontype={type} {onkeydown} />
{/snippet}

<form class="scrolls" bind:this={form}>
  <div class="asked">
    <span class="eyebrow" aria-hidden="true">{t('editor.question')}</span>
    {@render field(t('editor.question'), question.text, (text) => draft.change({ text }, 'text'))}
  </div>
  <div class="right">
    <span class="eyebrow row" aria-hidden="true">{t('editor.right')}<Check /></span>
    {@render field(t('editor.right'), question.right, (right) => draft.change(withPlace({ right }), 'right'))}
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
  <div>
    <span class="eyebrow" aria-hidden="true">{t('editor.explanation')}</span>
    {@render field(
      t('editor.explanation'),
      question.explanation ?? '',
      (text) => draft.change({ explanation: text || undefined }, 'explanation'),
      t('editor.optional'),
    )}
  </div>
  <Choice
    label={t('editor.difficulty')}
    options={[
      ['none', message('difficulty.none')],
      ...DIFFICULTIES.map((level) => [level, message(`difficulty.${level}`)] as const),
    ]}
    bind:value={
      () => question.difficulty ?? 'none',
      (level) => draft.change({ difficulty: level === 'none' ? undefined : level })
    }
  />
</form>

<style>
  form {
    --segment-padding: 0.4em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-content: start;
    padding: 0 0.5rem 0.5rem;
    contain: strict;

    > div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35rem;
    }
  }
  .asked :global(textarea) {
    min-height: 4.2rem;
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
