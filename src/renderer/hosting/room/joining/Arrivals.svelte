<!-- The people who have joined. Once the wall is full, each new name takes the place of the oldest, so nothing slides about. -->
<script lang="ts">
  import type { SeatLabel } from '../../../../engine/hosting/seat';
  import { t } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';
  import { colourOf } from '../../teams/colour';
  import TeamName from '../../teams/TeamName.svelte';

  const { arrived }: { arrived: readonly SeatLabel[] } = $props();
  const FULLEST = { columns: 4, rows: 10, size: 1.1 };
  const WALLS = [
    { columns: 2, rows: 4, size: 2 },
    { columns: 3, rows: 6, size: 1.5 },
    { columns: 3, rows: 10, size: 1.3 },
    FULLEST,
  ];
  const MOST = FULLEST.columns * FULLEST.rows;
  const { columns, rows, size } = $derived(
    WALLS.find((wall) => arrived.length <= wall.columns * wall.rows) ?? FULLEST,
  );
  const shown = $derived(
    arrived
      .slice(0, MOST)
      .map((first, place) => arrived.findLast((_, index) => index % MOST === place) ?? first),
  );
  /** Such a name could not fit at any size, so it is cut short. */
  const hasLongWord = (name: string): boolean => /\S{15}/.test(name);
</script>

<ul aria-label={t('join.arrived')} style:--columns={columns} style:--rows={rows} style:--size="{size}rem">
  {#each shown as seat (seat.position)}
    <li class="row" style:--team={colourOf(seat.position)}>
      <Badge {seat} />
      {#if hasLongWord(seat.name)}<bdi translate="no">{seat.name}</bdi>{:else}<TeamName
          name={seat.name}
          largest={size}
        />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --badge: calc(var(--size) * 1.4);
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: calc(var(--size) * 0.25);
    contain: size;
  }
  li {
    gap: calc(var(--size) * 0.3);
    padding: 0 calc(var(--size) * 0.3);
    border: var(--hairline) solid color-mix(in srgb, var(--team) 45%, transparent);
    border-radius: calc(var(--size) * 0.6);
    background: color-mix(in srgb, var(--team) 14%, var(--panel));
    animation: pop 0.35s var(--ease);
  }
  bdi {
    font-size: calc(var(--size) * 0.8);
    font-weight: 650;
  }
</style>
