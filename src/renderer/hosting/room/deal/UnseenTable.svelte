<!-- A chart's figures as a table, for screen readers. -->
<script lang="ts">
  import type { Unit } from '../../../../engine/prize';
  import { isPrizeCell, type DebriefTable } from '../../../../messages/debrief';
  import { prizeName } from '../../../../messages/figures';
  import { say } from '../../../words/words.svelte';

  const { table, unit }: { table: DebriefTable; unit: Unit } = $props();
</script>

<div class="unseen">
  <table aria-label={say(table.title)}>
    <thead>
      <tr>
        {#each table.head as name, column (column)}<th scope="col">{say(name)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as cells, row (row)}
        <tr>
          {#each cells as cell, column (column)}
            <td translate="no">{say(cell === null || isPrizeCell(cell) ? prizeName(unit, cell) : cell)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
