<script lang="ts">
  import type { Tally } from '../../../engine/learning/progress';
  import { TABLES } from '../../../engine/questions/arithmetic/syllabus';
  import { message } from '../../../messages/message';
  import Marked from '../../words/Marked.svelte';
  import { t } from '../../words/words.svelte';

  const { tables }: { tables: Tally[][] } = $props();
  const HEATS = ['new', 'weak', 'fair', 'strong'] as const;

  function heatOf({ right, asked }: Tally): (typeof HEATS)[number] {
    if (asked === 0) return 'new';
    return right / asked < 0.6 ? 'weak' : right / asked < 0.9 ? 'fair' : 'strong';
  }
</script>

<table aria-label={t('practice.tables')}>
  <thead>
    <tr>
      <th scope="col">×</th>
      {#each TABLES as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each tables as cells, row (row)}
      <tr>
        <th scope="row">{row + 1}</th>
        {#each cells as tally, column (column)}
          <td
            class={heatOf(tally)}
            title={t('progress.cellTip', { row: row + 1, column: column + 1, ...tally })}
          >
            <Marked message={message('progress.cell', { product: (row + 1) * (column + 1), ...tally })} />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<ul class="row spread muted">
  {#each HEATS as heat (heat)}
    <li class="row"><span class={['swatch', heat]}></span>{t(`heat.${heat}`)}</li>
  {/each}
</ul>

<style>
  table {
    flex: 1;
    border-collapse: separate;
    border-spacing: 0.16rem;
    font-size: 0.97rem;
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
  td,
  .swatch {
    border-radius: 0.35rem;
    forced-color-adjust: none;
  }
  .swatch {
    width: 1.1rem;
    height: 1.1rem;
  }
  li {
    gap: 0.4rem;
    font-size: 1rem;
  }
  /* Each heat has a lightness or a shape of its own, as well as a colour. */
  .new {
    background: #1d1b4b;
    color: #9c9dcc;
  }
  .weak {
    border-radius: 50%;
    background: #c4213f;
    color: #fff;
    font-weight: 700;
  }
  .fair {
    background: #3569c9;
    color: #fff;
  }
  .strong {
    background: var(--right);
    color: var(--ink);
    font-weight: 600;
  }
</style>
