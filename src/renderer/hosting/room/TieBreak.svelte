<!-- The tie-break: a jar of counters, and each tied seat's guess at how many there are. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { MOST_TEAMS } from '../../../engine/hosting/limits';
  import type { TieBreakView } from '../../../engine/hosting/view';
  import Fitted from '../../controls/Fitted.svelte';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import TeamName from '../teams/TeamName.svelte';
  import { responseName } from '../teams/words';
  import CounterJar from './CounterJar.svelte';
  import type { HostInput } from './host-input';

  const { tieBreak, host }: { tieBreak: TieBreakView; host?: HostInput } = $props();
  const { counters, isRevealed, seats } = $derived(tieBreak);
  const asked = $derived(isRevealed ? t('tieBreak.answer', { count: counters }) : t('tieBreak.question'));
  /** A large tie lists nobody until the reveal, and then only the nearest. */
  const listed = $derived(
    seats.length <= MOST_TEAMS ? seats : seats.filter(({ isNearest }) => isNearest).slice(0, MOST_TEAMS),
  );
</script>

<section class="tie-break" aria-label={asked}>
  <header>
    <h2>{t('tieBreak.title')}</h2>
    <p class="asked">{asked}</p>
  </header>
  <div class="jar"><CounterJar {counters} /></div>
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
    <p class="count">
      {t('room.answered', { count: seats.filter(({ guess }) => guess).length, asked: seats.length })}
    </p>
  {/if}
</section>

<style>
  .tie-break {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 18rem minmax(0, 1fr) 18rem;
    gap: 0.6rem;
  }
  header {
    grid-area: 1 / 1 / 2 / 4;
    line-height: 1.15;
    text-align: center;
  }
  h2 {
    font-size: 4.2rem;
    font-weight: 800;
    letter-spacing: 0.06em;
    text-shadow: 0 0 1.6rem var(--glow);
    text-transform: uppercase;
  }
  .asked {
    color: var(--sky);
    font-size: 2.6rem;
    font-weight: 650;
  }
  .jar {
    grid-area: 2 / 2;
    min-height: 0;
  }
  .tie-break:has(.count) .jar {
    grid-column: 1 / -1;
  }
  /* The seats face each other across the jar. */
  ul {
    display: grid;
    grid-area: 2 / 1 / 3 / 4;
    grid-auto-rows: minmax(0, 5.5rem);
    grid-template-columns: subgrid;
    row-gap: 0.6rem;
    align-content: center;
  }
  li:nth-child(even) {
    grid-column: 3;
  }
  li {
    position: relative;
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
  .count {
    grid-area: 3 / 1 / 4 / 4;
    color: var(--muted);
    font-size: 1.8rem;
    font-weight: 650;
    text-align: center;
  }
</style>
