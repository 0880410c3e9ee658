<!-- A preview of the selected question on the board, and the settings of the whole pack. -->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import { PACK_ORDERS } from '../../../../engine/questions/packs/pack';
  import { message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import Field from '../../../controls/Field.svelte';
  import { uiOf } from '../../../shows/table';
  import { decimalSign, say, t } from '../../../words/words.svelte';
  import type { PackDraft } from './draft.svelte';
  import { statusOf } from '../status';

  const { draft, onlead }: { draft: PackDraft; onlead: () => void } = $props();
  const { QuestionPreview } = uiOf('millionaire');
  const { selected } = $derived(draft);

  function showLacking(): void {
    draft.selectNextLackingPicture();
    onlead();
  }
</script>

<div class="stack">
  <section class="board" aria-label={t('editor.preview')}>
    {#if selected && QuestionPreview}<QuestionPreview question={selected.question} />{/if}
    <p class={selected && draft.isFinished(selected) ? 'muted' : 'problem'} role="status">
      {selected && say(statusOf(selected.question, draft.isPackOfPairs, decimalSign()))}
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
  {#if draft.lackingPictures.length > 0}
    <button class="button" title={t('packImport.nextLacking')} data-repeats onclick={showLacking}>
      <ImageOff />{t('packs.lackingPictures', { count: draft.lackingPictures.length })}
    </button>
  {:else}
    <p class="muted tips">{t('editor.tips', { example: String.raw`\(\frac{3}{4}\)` })}</p>
  {/if}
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
      overflow-wrap: anywhere;
    }
  }
  .panel {
    padding: 0.9rem 1.1rem;
  }
  .tips {
    font-size: 0.97rem;
  }
</style>
