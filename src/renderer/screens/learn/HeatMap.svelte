<!-- The grid of the times tables, with each fact coloured by how well the player knows it. -->
<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { MASTERIES } from '../../../engine/learning/history';
  import type { Progress } from '../../../engine/learning/progress';
  import { TABLES } from '../../../engine/questions/syllabus';
  import { DIGIT_MS, RECALL_MS, TABLE_OPERATIONS } from '../../../engine/quick-fire/limits';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Marked from '../../words/Marked.svelte';
  import { t } from '../../words/words.svelte';
  import '../../styles/mastery.css';

  const { tables }: { tables: Progress['tables'] } = $props();
  let operation: keyof Progress['tables'] = $state('multiply');
  const hasQuick = $derived(tables[operation].flat().some(({ isQuick }) => isQuick));
  const sumAt = (row: number, column: number): string =>
    operation === 'multiply' ? `${row} × ${column}` : `${row * column} ÷ ${column}`;
</script>

<div class="row spread">
  <h2 id="tables" class="eyebrow">{t('learn.timesTables')}</h2>
  <Choice
    label={t('heat.operation')}
    hideLabel
    options={TABLE_OPERATIONS.map((each) => [each, message(`operation.${each}`)] as const)}
    bind:value={operation}
  />
</div>
<table aria-labelledby="tables">
  <thead>
    <tr>
      <th scope="col">{operation === 'multiply' ? '×' : '÷'}</th>
      {#each TABLES as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each tables[operation] as cells, row (row)}
      <tr>
        <th scope="row">{row + 1}</th>
        {#each cells as { mastery, right, asked, isQuick }, column (column)}
          {const values = $derived({
            standing: message(isQuick ? 'quickFire.known' : `heat.${mastery}`),
            right,
            asked,
          })}
          <td
            class={['mastery', mastery, { quick: isQuick }]}
            title={t('progress.cellTip', { sum: sumAt(row + 1, column + 1), ...values })}
          >
            {#if isQuick}<Zap fill="currentColor" strokeWidth={0} />{/if}<Marked
              message={message('progress.cell', { number: (row + 1) * (column + 1), ...values })}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<ul class="row muted">
  {#each MASTERIES as mastery (mastery)}
    <li class="row"><span class={['swatch mastery', mastery]}></span>{t(`heat.${mastery}`)}</li>
  {/each}
  {#if hasQuick}
    <li class="row">
      <span class="swatch mastery known quick"><Zap fill="currentColor" strokeWidth={0} /></span>{t(
        'quickFire.known',
      )}
    </li>
  {/if}
</ul>
<p class="muted">
  {t('progress.knownMeans')}
  {#if hasQuick}{t('quickFire.knownMeans', { seconds: RECALL_MS / 1000, extra: DIGIT_MS / 1000 })}{/if}
</p>

<style>
  table {
    flex: 1;
    border-collapse: separate;
    border-spacing: 0.16rem;
    font-size: 0.97rem;
    line-height: 1.1;
  }
  tr,
  th,
  td {
    height: auto;
    padding: 0;
    text-align: center;
  }
  th {
    color: var(--accent);
    font-weight: 650;
  }
  .swatch {
    width: 1.1rem;
    height: 1.1rem;
  }
  ul {
    flex-wrap: wrap;
    gap: 0 0.5rem;
  }
  li,
  p {
    gap: 0.3rem;
    font-size: 0.95rem;
  }
  .known.quick {
    position: relative;
    background: #d9fff0;
  }
  /* The bolt lies over the cell's padding, so that three digits still fit beside it. */
  td.quick {
    padding-left: 0.5rem;

    :global(svg) {
      position: absolute;
      top: calc(50% - 0.375rem);
      left: 0;
      width: 0.75rem;
      height: 0.75rem;
    }
  }
  .swatch.quick {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: 0.7rem;
  }
</style>
