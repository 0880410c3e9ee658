<!-- The list at the side of Repairs, with the latest question first. -->
<script lang="ts">
  import type { Repairs } from '../../../../contract/console';
  import { sayMaths, t } from '../../../words/words.svelte';
  import type { RepairPage } from './page';

  let {
    repairs,
    hasLate,
    page = $bindable(),
  }: { repairs: Repairs; hasLate: boolean; page: RepairPage } = $props();
  const name = $props.id();
</script>

{#snippet item(value: RepairPage, title: string, text?: string)}
  <label>
    <input
      class="covering"
      type="radio"
      {name}
      aria-label={title}
      checked={page === value}
      onchange={() => (page = value)}
    />
    <strong>{title}</strong>
    {#if text}<span dir="auto" translate="no">{text}</span>{/if}
  </label>
{/snippet}

<div class="scrolls" role="radiogroup" aria-label={t('repairs.what')}>
  {#if repairs.rungs.length > 0}{@render item('rungs', t('repairs.rungs'))}{/if}
  {#if hasLate || page === 'late'}{@render item('late', t('repairs.late'))}{/if}
  {#each repairs.questions.toReversed() as { question, status } (question.number)}
    {@render item(
      question.number,
      t(`repairs.question.${status}`, { number: question.number }),
      question.isSum ? sayMaths(question.wording ?? question.text) : question.text.slice(0, 60),
    )}
  {/each}
</div>

<style>
  .scrolls {
    padding: 0.4rem;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 25%);
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 2.7rem;
    padding: 0.25rem 0.6rem;
    border-radius: 0.6rem;
    font-size: 1rem;

    &:hover {
      background: var(--veil);
    }
    &:has(:checked) {
      background: var(--light-fill);
      color: var(--ink);

      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
    &:not(:has(:checked)) span {
      color: var(--muted);
    }
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
