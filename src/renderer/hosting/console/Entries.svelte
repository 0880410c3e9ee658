<!-- Each team with what has been entered for it, or else what it has won, for a private console. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Secrets } from '../../../engine/hosting/modes/mode';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import TeamName from '../teams/TeamName.svelte';
  import { responseName } from '../teams/words';
  import type { ConsoleController } from './controller.svelte';

  interface Props {
    controller: ConsoleController;
    secrets: Secrets;
    /** Whether the teams are side by side. Otherwise they are one above another. */
    isAcross?: boolean;
  }
  const { controller, secrets, isAcross }: Props = $props();
  const { scene, tieBreak, podium } = $derived(controller.hosted.room);
  const rows = $derived(
    tieBreak?.seats.map((seat) => ({ ...seat, response: null, prize: null, isRight: null })) ??
      controller.hosted.roll,
  );
  const showsEntries = $derived(tieBreak !== null || podium === null);
</script>

<ul class={{ across: isAcross }}>
  {#each rows as seat (seat.id)}
    {const { position, name, response, prize, isRight } = $derived(seat)}
    {const said = $derived(showsEntries ? (secrets.responses?.[position] ?? response) : null)}
    <li class={{ lit: rows.length > 1 && controller.team === position }} style:--team={colourOf(position)}>
      <Badge {seat} /><span class="name"><TeamName {name} largest={1.2} /></span>
      <strong class={{ said, right: said && isRight, wrong: said && isRight === false }}>
        {#if said}
          <Fitted largest={said === 'right' || said === 'wrong' ? 0.95 : 1.4}>
            {say(responseName(said))}
          </Fitted>
          {#if isRight}<Check strokeWidth={3} />{:else if isRight === false}<X strokeWidth={3} />{/if}
        {:else if prize && (scene.way !== 'everyone' || podium)}
          <span class="money"><PrizeName unit={scene.unit} {prize} largest={1.2} isFitted /></span>
        {:else if scene.way === 'deal' && !tieBreak}
          <span class="muted"><Fitted largest={1.1}>{t('room.stillIn')}</Fitted></span>
        {/if}
      </strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    --badge: 1.6rem;
    display: flex;
    flex: 2 1 0;
    flex-direction: column;
    gap: 0.1rem;
  }
  li {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) 5rem;
    gap: 0 0.3rem;
    align-items: center;
    min-height: 2.3rem;
    padding: 0 0.2rem;
    border-radius: 0.6rem;
    background: color-mix(in srgb, var(--team) 10%, var(--panel));
  }
  .lit {
    background: color-mix(in srgb, var(--team) 24%, var(--panel));
    outline: 0.12rem solid var(--team);
    outline-offset: -0.12rem;
  }
  .name,
  strong,
  .money,
  .muted {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
  }
  strong {
    gap: 0.1rem;
    margin: 0.15rem 0;
    padding: 0 0.35rem;
    border-radius: 0.45rem;
    background: var(--night);
    text-align: center;

    > :global(svg) {
      width: 0.9rem;
      height: 0.9rem;
    }
  }
  .said {
    background: var(--raised);
    animation: pop 0.25s var(--ease);
  }
  .right {
    background: var(--right-fill);
  }
  .wrong {
    background: var(--wrong-fill);
  }
  .across {
    --badge: 1.5rem;
    flex: 1;
    flex-direction: row;
    gap: 0.3rem;
    min-width: 0;

    li {
      flex: 1;
      grid-template: minmax(0, 1fr) 1.8rem / auto minmax(0, 1fr);
      min-width: 0;
    }
    .name {
      grid-area: 1 / 1 / 2 / 3;
      text-align: center;
    }
  }
</style>
