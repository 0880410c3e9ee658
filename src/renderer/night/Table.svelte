<!-- Tonight's table: those who have played, from the leader down, and then the others in their order of play. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { ShownNight, ShownTurn } from '../../contract/night';
  import { listOf, message, type Message } from '../../messages/message';
  import Lozenge from '../art/Lozenge.svelte';
  import { unambiguousName } from '../state/player-names';
  import { say, t } from '../words/words.svelte';
  import { showNight } from './actions';
  import Emblem from './Emblem.svelte';
  import { levelName } from './tiles';
  import { fastestIn, prizeIn, rankedIn, timeOf } from './words';

  const { night }: { night: ShownNight } = $props();
  const id = $props.id();
  const ranked = $derived(rankedIn(night));
  /** Fastest Finger's results stay up until somebody has had their turn. */
  const showsFingers = $derived(night.plan.order === 'finger' && ranked.length === 0);
  const rows = $derived.by(() => {
    const first: ShownTurn[] = night.phase === 'finger' ? fastestIn(night) : ranked;
    const rest = night.turns.filter((turn) => !first.some((other) => other.id === turn.id));
    return [...first, ...rest].sort((a, b) => Number(a.isSittingOut) - Number(b.isSittingOut));
  });

  function noteOn({ finger, level }: ShownTurn): Message | null {
    if (showsFingers && finger && !finger.isRight)
      return message('night.rightOrder', { order: listOf(finger.rightOrder) });
    return night.plan.show === 'deal' ? null : levelName(level);
  }

  function statusOf({ id, finger }: ShownTurn): Message {
    if (showsFingers && finger) return finger.isRight ? timeOf(finger.ms) : message('night.missed');
    return message(id === night.nextId ? 'night.upNext' : 'night.toPlay');
  }
</script>

<section aria-labelledby={id}>
  <h2 {id} class="eyebrow">{t(showsFingers ? 'next.fastest-finger' : 'night.table')}</h2>
  <ol style:--count={rows.length}>
    {#each rows as turn, index (turn.id)}
      {const note = $derived(noteOn(turn))}
      <li
        class={{
          next: turn.id === night.nextId,
          leader: turn.place === 1 && turn.winnings,
          waiting: !turn.place,
        }}
        style:--index={index}
      >
        <Lozenge />
        <b class="place">{turn.place}</b>
        <Emblem name={turn.name} badge={turn.badge} position={turn.position} />
        <span class="who">
          <bdi translate="no">{unambiguousName(turn)}</bdi>
          {#if note}<small>{say(note)}</small>{/if}
        </span>
        {#if turn.winnings !== null}
          <strong class={{ money: turn.winnings > 0 }}>{say(prizeIn(night, turn.winnings))}</strong>
        {:else if turn.isSittingOut}
          <button
            class="button"
            aria-label={t('night.comeBackNamed', { name: turn.name })}
            onclick={() =>
              showNight(window.api.call('changeTurn', { playerId: turn.id, change: 'come-back' }))}
          >
            <Undo />{t('night.comeBack')}
          </button>
        {:else}
          <span class="status">{say(statusOf(turn))}</span>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-content: center;
    container-type: size;
  }
  h2 {
    font-size: 1.15rem;
    text-align: center;
  }
  li {
    --height: min(6rem, (100cqh - 2.2rem) / var(--count) - 0.45rem);
    --point: calc(var(--height) * 0.42);
    --badge-size: calc(var(--height) * 0.64);
    position: relative;
    display: flex;
    gap: 0.9rem;
    align-items: center;
    height: var(--height);
    margin-bottom: 0.45rem;
    padding: 0 calc(var(--point) + 0.4rem) 0 calc(var(--point) - 0.4rem);
    font-size: calc(0.75rem + var(--height) * 0.2);
    isolation: isolate;
    animation: rise 0.35s calc(var(--index) * 70ms) var(--ease) backwards;
  }
  .waiting {
    --edge: var(--line);
    --fill: var(--panel);
  }
  .leader {
    --edge: var(--gold-fill);
  }
  .next {
    --edge: #fff;
    --fill: linear-gradient(color-mix(in srgb, var(--glow) 45%, var(--raised)), var(--raised));
  }
  .place {
    flex: none;
    width: 0.7em;
    text-align: center;
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    font-weight: 650;
    line-height: 1.15;
  }
  small {
    font-size: max(0.9rem, 0.58em);
    font-weight: 400;
  }
  strong {
    font-size: 1.15em;
    white-space: nowrap;
  }
  .status {
    font-size: 0.85em;
    white-space: nowrap;
  }
  .button {
    height: 2.4rem;
    font-size: 1.1rem;
  }
</style>
