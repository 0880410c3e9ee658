<!-- The tie-break: a heap of counters on a table, and each tied seat's guess at how many there are. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { COUNTER_GRID, MOST_TEAMS } from '../../../engine/hosting/limits';
  import type { TieBreakView } from '../../../engine/hosting/view';
  import Fitted from '../../controls/Fitted.svelte';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import TeamName from '../teams/TeamName.svelte';
  import { responseName } from '../teams/words';
  import type { HostInput } from './host-input';

  const { tieBreak, host }: { tieBreak: TieBreakView; host?: HostInput } = $props();
  const { counters, isRevealed, seats } = $derived(tieBreak);
  const id = $props.id();
  const { columns, rows } = COUNTER_GRID;
  const asked = $derived(
    isRevealed ? t('tieBreak.answer', { count: counters.length }) : t('tieBreak.question'),
  );
  /** A large tie lists nobody until the reveal, and then only the nearest. */
  const listed = $derived(
    seats.length <= MOST_TEAMS ? seats : seats.filter(({ isNearest }) => isNearest).slice(0, MOST_TEAMS),
  );
  /** Moves a counter a little within its square, so that the heap has no rows to count along. */
  const nudge = (square: number, prime: number): number => 0.5 + (((square * prime) % 11) - 5) * 0.03;
</script>

<div class="tie-break">
  <section aria-label={asked}>
    <h2>{asked}</h2>
    <svg viewBox="0 0 {columns} {rows}" aria-hidden="true">
      <defs>
        <g {id}>
          <circle cy="0.06" r="0.36" fill="#000" opacity="0.6" />
          <circle r="0.35" />
          <circle
            r="0.29"
            fill="none"
            stroke="#fff"
            stroke-width="0.1"
            pathLength="12"
            stroke-dasharray="1"
          />
          <circle r="0.18" fill="#000" opacity="0.16" />
        </g>
      </defs>
      {#each counters as square, index (square)}
        <use
          href="#{id}"
          x={(square % columns) + nudge(square, 7)}
          y={Math.floor(square / columns) + nudge(square, 3)}
          fill={colourOf(index)}
        />
      {/each}
    </svg>
  </section>
  {#if listed.length > 0}
    <ul aria-label={t('tieBreak.seats')}>
      {#each listed as seat (seat.id)}
        {const { name, position, guess, isNearest } = $derived(seat)}
        <li
          class={['row', { nearest: isNearest, lit: host?.team === position }]}
          style:--team={colourOf(position)}
        >
          <Badge {seat} />
          <span class="name"><TeamName {name} largest={1.6} /></span>
          {#if isNearest}<Trophy />{/if}
          <strong>
            {#if guess === 'given'}<Lock /><span class="unseen">{t('entry.given')}</span>
            {:else if guess}<Fitted largest={2}>{say(responseName(guess))}</Fitted>{/if}
          </strong>
          {#if host?.canEnterFor(position)}
            <button
              aria-label={t('entry.for', { team: name })}
              aria-pressed={host.team === position}
              onclick={() => host.chooseTeam(position)}
            ></button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else}
    <p>{t('room.answered', { count: seats.filter(({ guess }) => guess).length, asked: seats.length })}</p>
  {/if}
</div>

<style>
  .tie-break {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21rem;
    gap: 1rem;
  }
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
  }
  h2 {
    font-size: 2.6rem;
    text-align: center;
  }
  svg {
    width: 100%;
    height: 100%;
    padding: 1.2rem;
    border: 0.7rem solid var(--raised);
    border-radius: 3rem;
    background: radial-gradient(color-mix(in srgb, var(--glow) 35%, var(--wall)), var(--panel));
    box-shadow:
      0 0 0 0.15rem var(--accent),
      inset 0 0 0 0.12rem var(--glow);
    forced-color-adjust: none;
  }
  ul {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    justify-content: center;
  }
  li {
    position: relative;
    flex: 0 1 5.5rem;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.1rem 0.7rem;
    border: var(--hairline) solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
    font-size: 1.5rem;
  }
  .lit {
    outline: 0.2rem solid var(--team);
  }
  .nearest {
    border-color: var(--right);
    background: var(--right-fill);
    animation: pop 0.35s var(--ease);
  }
  .name,
  strong {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
  }
  strong {
    flex: 0 0 4.2rem;
    justify-content: end;
    text-align: right;
  }
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  p {
    align-self: center;
    font-size: 2.2rem;
    font-weight: 650;
    text-align: center;
  }
</style>
