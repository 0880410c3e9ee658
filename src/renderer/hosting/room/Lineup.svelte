<!-- Who is in which team. -->
<script lang="ts">
  import type { SeatInRoom } from '../../../engine/hosting/view';
  import Fitted from '../../controls/Fitted.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import TeamName from '../teams/TeamName.svelte';
  import { t } from '../../words/words.svelte';

  const { seats }: { seats: SeatInRoom[] } = $props();
  const MOST_ACROSS = 4;
  const hasTwoRows = $derived(seats.length > MOST_ACROSS);
  const across = $derived(hasTwoRows ? Math.ceil(seats.length / 2) : seats.length);
  /** A team with more members than this has them wrapped in rows, because one column would make the names too small. */
  const mostInAColumn = $derived(hasTwoRows ? 6 : 12);
</script>

<ul aria-label={t('team.title')} style:--across={across}>
  {#each seats as seat, team (team)}
    {const { name, members } = $derived(seat)}
    <li class="panel" style:--team={colourOf(team)} style:animation-delay="{team * 0.08}s">
      <h2 class="row"><Badge {seat} /><TeamName {name} largest={2} /></h2>
      <Fitted largest={hasTwoRows ? 1.8 : 2.2}>
        <span class={['members', { crowded: members.length > mostInAColumn }]} translate="no">
          {#each members as member, index (index)}<span dir="auto">{member}</span>{/each}
        </span>
      </Fitted>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.8rem;
  }
  li {
    --badge: 2.8rem;
    display: flex;
    flex-direction: column;
    padding: 0.6rem 0.9rem;
    border-top: 0.35rem solid var(--team);
    border-radius: var(--radius);
    animation: rise 0.4s var(--ease) backwards;
  }
  h2 {
    height: 3.6rem;
  }
  .members {
    display: flex;
    flex-direction: column;
    /* The gap is larger than the line spacing, so that a name on two lines does not look like two names. */
    gap: 0.5em;
    line-height: 0.95;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .crowded {
    flex-flow: row wrap;
    gap: 0.15em 0.3em;
    justify-content: center;
    line-height: inherit;

    span {
      padding: 0 0.45em;
      border-radius: 0.6em;
      background: var(--veil);
    }
  }
</style>
