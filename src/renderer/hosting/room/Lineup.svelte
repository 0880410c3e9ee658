<!-- Who is in which team, as a banner for each. -->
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

<ul aria-label={t('team.title')} class={{ hasTwoRows }} style:--across={across}>
  {#each seats as seat, team (team)}
    {const { name, members } = $derived(seat)}
    <li style:--team={colourOf(team)} style:animation-delay="{team * 0.08}s">
      <h2><Badge {seat} /><TeamName {name} largest={2.4} /></h2>
      <Fitted largest={hasTwoRows ? 1.8 : 2}>
        <span class={['members', { crowded: members.length > mostInAColumn }]} translate="no">
          {#each members as member, index (index)}<span dir="auto">{member}</span>{/each}
        </span>
      </Fitted>
    </li>
  {/each}
</ul>

<style>
  ul {
    --badge: 6rem;
    --point: 3rem;
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 24rem));
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.8rem 1.4rem;
    justify-content: center;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0.5rem 1.4rem calc(var(--point) * 0.8);
    isolation: isolate;
    animation: unfurl 0.5s var(--ease) backwards;

    /* The cloth is drawn twice, so that the first one shows as a hem around the second. */
    &::before,
    &::after {
      content: '';
      position: absolute;
      z-index: -1;
      inset: 0.5rem 0.4rem 0;
      background: var(--team);
      clip-path: polygon(0 0, 100% 0, 100% calc(100% - var(--point)), 50% 100%, 0 calc(100% - var(--point)));
    }
    &::after {
      inset: 0.5rem 0.65rem 0.28rem;
      background: linear-gradient(color-mix(in srgb, var(--team) 34%, var(--panel)), var(--panel) 75%);
    }
  }
  h2 {
    position: relative;
    display: flex;
    flex: 0 0 12rem;
    flex-direction: column;
    align-items: center;
    padding-top: 1.2rem;
    border-bottom: 0.12rem solid var(--team);
    text-align: center;

    /* The pole that the banner hangs from. */
    &::before {
      content: '';
      position: absolute;
      inset: -0.5rem -1.4rem auto;
      height: 0.7rem;
      border-radius: 0.35rem;
      background: linear-gradient(var(--text), var(--line));
    }
  }
  .hasTwoRows {
    --badge: 2.8rem;
    --point: 1.4rem;

    h2 {
      flex: 0 0 4rem;
      flex-direction: row;
      gap: 0.4rem;
      padding: 0.3rem 0.3rem 0;
    }
  }
  @keyframes unfurl {
    from {
      opacity: 0;
      transform: translateY(-2rem);
    }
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
