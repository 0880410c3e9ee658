<!-- A preview of the selected question on the board, and the settings of the whole pack. -->
<script lang="ts">
  import { PACK_ORDERS, readinessOf } from '../../../../engine/questions/packs/pack';
  import { message, type Message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import Field from '../../../controls/Field.svelte';
  import { uiOf } from '../../../shows/table';
  import { say, t } from '../../../words/words.svelte';
  import type { PackDraft } from './draft.svelte';

  const { draft }: { draft: PackDraft } = $props();
  const { QuestionPreview } = uiOf('millionaire');
  const { selected } = $derived(draft);

  const status: Message | null = $derived.by(() => {
    if (!selected) return null;
    const { question } = selected;
    if (!question.text.trim()) return message('editor.needsText');
    if (!question.right.trim()) return message('editor.needsRight');
    if (readinessOf(question) === 'full') return message('editor.ready');
    return message(draft.isPackOfPairs ? 'editor.borrows' : 'editor.needsWrong');
  });
</script>

<div class="stack">
  <section class="board" aria-label={t('editor.preview')}>
    {#if selected && QuestionPreview}<QuestionPreview question={selected.question} />{/if}
    <p class={selected && draft.isFinished(selected) ? 'muted' : 'problem'} role="status">
      {status && say(status)}
    </p>
  </section>
  <section class="panel stack" aria-label={t('packs.chosen')}>
    <Field
      label={t('packs.titleField')}
      problem={null}
      bind:value={() => draft.title, (title) => draft.describe({ title })}
    />
    <Choice
      label={t('editor.order')}
      options={PACK_ORDERS.map((order) => [order, message(`editor.order.${order}`)] as const)}
      bind:value={() => draft.order, (order) => draft.describe({ order })}
    />
    <p class="muted">
      {t('editor.counts', { questions: draft.entries.length, unfinished: draft.unfinished })}
    </p>
  </section>
  <p class="muted tips">{t('editor.tips', { example: String.raw`\(\frac{3}{4}\)` })}</p>
</div>

<style>
  .stack {
    gap: 0.7rem;
  }
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    text-align: center;

    p {
      height: 2.6em;
      font-size: 1rem;
    }
  }
  .panel {
    padding: 0.9rem 1.1rem;
  }
  .tips {
    font-size: 0.97rem;
  }
</style>
