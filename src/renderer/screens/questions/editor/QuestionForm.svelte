<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { tick } from 'svelte';
  import type { PackEntry } from '../../../../contract/packs';
  import { DIFFICULTIES } from '../../../../engine/questions/packs/pack';
  import { message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import { decimalSign, t } from '../../../words/words.svelte';
  import NumberFields from '../NumberFields.svelte';
  import OrderFields from '../OrderFields.svelte';
  import TextBox from '../TextBox.svelte';
  import ChoiceFields from './ChoiceFields.svelte';
  import type { PackDraft } from './draft.svelte';
  import type { PictureAdder } from './picture-adder.svelte';
  import PictureField from './PictureField.svelte';

  interface Props {
    draft: PackDraft;
    pictures: PictureAdder;
    entry: PackEntry;
    onlast: () => void;
  }
  const { draft, pictures, entry, onlast }: Props = $props();
  const { id, question } = $derived(entry);
  const KINDS = ['choice', 'number', 'order'] as const;
  let form: HTMLFormElement | undefined = $state();

  async function focusOn(part: 'asked' | 'right'): Promise<void> {
    await tick();
    form?.querySelector<HTMLElement>(`.${part} textarea`)?.focus();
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
    <button type="button" class="button quiet" title={t('editor.picture.how')} onclick={() => pictures.add()}>
      <ImagePlus />{t(question.picture ? 'editor.picture.replace' : 'editor.picture.add')}
    </button>
    <PictureField {draft} {pictures} {entry} {onkeydown} onsettled={() => focusOn('asked')} />
  </div>
  <Choice
    label={t('editor.kind')}
    hideLabel
    options={KINDS.map((kind) => [kind, message(`editor.kind.${kind}`)] as const)}
    bind:value={
      () => question.kind ?? 'choice',
      (kind) => draft.changeKind(kind === 'choice' ? undefined : kind, decimalSign())
    }
  />
  {#if question.kind === 'number'}
    {#key id}<NumberFields
        answer={question}
        onchange={(answer, box) => draft.change(answer, box)}
        {onkeydown}
      />{/key}
  {:else if question.kind === 'order'}
    <OrderFields
      items={question.items ?? []}
      onchange={(items, place) => draft.change({ items }, `item ${place}`)}
      {onkeydown}
    />
  {:else}
    <ChoiceFields {draft} {question} {onkeydown} onsettled={() => focusOn('right')} />
  {/if}
  <div>
    <span class="eyebrow" aria-hidden="true">{t('editor.explanation')}</span>
    {@render field(
      t('editor.explanation'),
      question.explanation ?? '',
      (text) => draft.change({ explanation: text || undefined }, 'explanation'),
      t('editor.optional'),
    )}
  </div>
</form>
<!-- Difficulty is outside the form, so that it stays in sight when a long question makes the form scroll. -->
<footer>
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
</footer>

<style>
  form {
    --segment-padding: 0.4em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    align-content: start;
    padding: 0 0.5rem 0.25rem;
    contain: strict;

    > div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35rem;
    }
  }
  .asked {
    position: relative;
    padding-top: 0.9rem;

    /* The button stands beside the label, but comes after the question for the keyboard. */
    .button {
      position: absolute;
      top: 0;
      right: 0;
      height: 2.4rem;
      padding: 0 0.6em;
      color: var(--accent);
      font-size: 1rem;
      outline-offset: -0.1rem;
    }
  }
  footer {
    --segment-padding: 0.4em;
    padding: 0 0.5rem;
  }
</style>
