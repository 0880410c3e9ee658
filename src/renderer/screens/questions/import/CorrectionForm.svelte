<!--
  A form that corrects one question's text in the preview. Each change is passed on at once, so closing the form loses
  nothing.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Correction, PreviewQuestion } from '../../../../contract/packs';
  import { letterAt, MOST_CHOICES } from '../../../../engine/questions/packs/pack';
  import { t } from '../../../words/words.svelte';
  import NumberFields from '../NumberFields.svelte';
  import OrderFields from '../OrderFields.svelte';
  import TextBox from '../TextBox.svelte';

  interface Props {
    question: PreviewQuestion;
    oncorrect: (change: Partial<Correction>) => void;
    ondone: () => void;
  }
  const { question, oncorrect, ondone }: Props = $props();
  const { right } = untrack(() => question);
  /** The text of each choice's box. A choice that is emptied is removed from the question, but its box stays. */
  let choices = $state.raw(untrack(() => question.choices));
  const boxes = $derived(choices.length < MOST_CHOICES && choices.at(-1) !== '' ? [...choices, ''] : choices);

  function typeChoice(place: number, text: string): void {
    choices = boxes.with(place, text).slice(0, Math.max(place + 1, choices.length));
    const kept = choices.flatMap((choice, at) => (choice.trim() ? [at] : []));
    oncorrect({
      choices: kept.map((at) => choices[at]?.trim() ?? ''),
      right: right !== null && kept.includes(right) ? kept.indexOf(right) : null,
    });
  }

  function typeItems(items: string[]): void {
    choices = items;
    const kept = items.map((item) => item.trim()).filter(Boolean);
    oncorrect({ choices: kept, right: kept.length > 0 ? 0 : null });
  }

  function open(form: HTMLElement): void {
    form.scrollIntoView({ block: 'nearest' });
    form.querySelector('textarea')?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !(event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey))) return;
    event.preventDefault();
    ondone();
  }
</script>

{#snippet box(label: string, value: string, type: (text: string) => void, placeholder?: string)}
  <TextBox {label} {value} {placeholder} ontype={type} {onkeydown} />
{/snippet}

<div {@attach open}>
  {@render box(t('editor.question'), question.text, (text) => oncorrect({ text }))}
  {#if question.kind === 'number'}
    <NumberFields
      answer={{ ...question, right: question.choices[0] ?? '' }}
      onchange={({ right, unit, tolerance }) => oncorrect({ choices: [right], unit, tolerance })}
      {onkeydown}
    />
  {:else if question.kind === 'order'}
    <OrderFields items={choices} onchange={typeItems} {onkeydown} />
  {:else}
    {#each boxes as choice, place (place)}
      {const letter = $derived(letterAt(place))}
      <p class={['row', { right: place === right }]}>
        <span aria-hidden="true" translate="no">{letter}</span>
        {@render box(
          t('packImport.choice', { letter }),
          choice,
          (text) => typeChoice(place, text),
          t('editor.optional'),
        )}
      </p>
    {/each}
  {/if}
  {@render box(
    t('editor.explanation'),
    question.explanation ?? '',
    (explanation) => oncorrect({ explanation }),
    t('editor.explanation'),
  )}
  <button class="button" {onkeydown} onclick={ondone}>{t('editor.done')}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    scroll-margin: 1rem;
  }
  span {
    flex: none;
    width: 1rem;
    color: var(--accent);
    font-weight: 650;
  }
  .right :global(textarea) {
    border-color: var(--right);
  }
  button {
    justify-self: end;
  }
</style>
