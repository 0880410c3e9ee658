<!-- The moment when a deal is taken: a handshake on a gold seal, with the amount and the teams that took it. -->
<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import type { SeatInRoom } from '../../../../engine/hosting/view';
  import type { Prize, Unit } from '../../../../engine/prize';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import OwnText from '../../../words/OwnText.svelte';
  import { t } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';

  interface Props {
    /** Individuals are not named, so for them the list is empty and there is only the count. */
    teams: SeatInRoom[];
    count: number;
    unit: Unit;
    prize: Prize | null;
  }
  const { teams, count, unit, prize }: Props = $props();
  const POINTS = 48;
  const SEAL = Array.from({ length: POINTS }, (_, index) => {
    const [angle, radius] = [(index / POINTS) * 2 * Math.PI, index % 2 === 0 ? 48 : 43];
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  }).join(' ');
</script>

<section aria-label={t('room.dealStruck')}>
  <div class="seal">
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path d="M-26 20l-12 48 15-7 9 13 12-46zM26 20l12 48-15-7-9 13-12-46z" fill="url(#crimson)" />
      <polygon points={SEAL} fill="url(#gold)" />
      <circle r="37" fill="none" stroke="#9a6208" stroke-width="1.4" />
      <circle r="34" fill="none" stroke="#9a6208" stroke-width="1.2" stroke-dasharray="1 2.5" />
    </svg>
    <span><Handshake strokeWidth={1.7} /></span>
  </div>
  <h2><Fitted largest={3.6}>{t('room.dealStruck')}</Fitted></h2>
  <p class="money"><PrizeName {unit} {prize} largest={5} isFitted /></p>
  <p class="takers">
    <Fitted largest={2.3}>
      {#each teams as seat (seat.id)}
        <strong><Badge {seat} /><OwnText text={seat.name} /></strong>
      {:else}
        {t('room.dealTakers', { count })}
      {/each}
    </Fitted>
  </p>
</section>

<style>
  section {
    display: grid;
    flex: 0 1 50rem;
    grid-template: 2fr 3fr 3fr / 14rem minmax(0, 1fr);
    column-gap: 1rem;
    min-width: 0;
    height: min(100%, 24rem);
    padding: 1.4rem 1.4rem 1rem 2rem;
    border: 0.2rem solid var(--gold);
    border-radius: var(--radius-large);
    background:
      radial-gradient(70% 110% at 20% 46%, transparent, var(--panel)),
      repeating-conic-gradient(at 20% 46%, var(--set-lit) 0 9deg, var(--panel) 0 18deg) var(--panel);
    text-align: center;
    animation: lights-up 0.2s;
  }
  .seal {
    display: grid;
    grid-row: 1 / -1;
    place-items: center;
    align-self: center;
    margin-bottom: 2.5rem;
    color: var(--ink);
    font-size: 5.6rem;
    rotate: -8deg;
    animation: stamp 0.35s 0.15s ease-in backwards;
    forced-color-adjust: none;

    > * {
      display: flex;
      grid-area: 1 / 1;
      overflow: visible;
    }
  }
  h2,
  p {
    display: flex;
    font-weight: 750;
  }
  .money {
    animation: pop 0.4s 0.5s var(--ease) backwards;
  }
  .takers {
    --badge: 1.4em;
    animation: rise 0.4s 0.7s var(--ease) backwards;

    :global(.badge) {
      font-size: inherit;
    }
    :global(.lucide) {
      width: 0.9em;
    }
  }
  strong {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    margin: 0.1em 0.35em;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(2) rotate(-20deg);
    }
  }
</style>
