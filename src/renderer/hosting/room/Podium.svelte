<!-- The podium. Each team stands on a block, with the winners in the middle. The blocks rise from the last place to the first. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { MOST_TEAMS } from '../../../engine/hosting/limits';
  import type { Leaders } from '../../../engine/hosting/ranking';
  import type { Unit } from '../../../engine/prize';
  import Confetti from '../../art/Confetti.svelte';
  import type { Presentation } from '../../board/presentation';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import TeamName from '../teams/TeamName.svelte';
  import { isRealPrize, placeName } from '../teams/words';
  import { say, t } from '../../words/words.svelte';
  import JointWinners from './JointWinners.svelte';
  import Unnamed from './Unnamed.svelte';
  import { isWinner } from './words';

  const { leaders, unit, presentation }: { leaders: Leaders; unit: Unit; presentation: Presentation } =
    $props();
  const { named: podium, unnamed } = $derived(leaders);
  /** The heights of the blocks for the first three places, as shares of the scene's height. Other places get `LOWEST`. */
  const HEIGHTS = [0.52, 0.4, 0.31];
  const LOWEST = 0.23;
  const MS_A_PLACE = 800;

  /** The top places rise one at a time, in this order. All other places rise together before them. */
  const turns = $derived([...new Set(podium.map(({ place }) => place))].slice(0, HEIGHTS.length).reverse());
  const delayOf = (place: number): number =>
    presentation.isQuick || presentation.isStill ? 0 : (turns.indexOf(place) + 1) * MS_A_PLACE;

  let isCheering = $state(false);
  const cheerAt = $derived(podium.some(isWinner) ? delayOf(1) : null);
  $effect(() => {
    if (cheerAt === null) return undefined;
    const timer = setTimeout(() => {
      isCheering = true;
      presentation.cue('win');
    }, cheerAt);
    return () => clearTimeout(timer);
  });
</script>

<div class="podium">
  {#if podium.length > MOST_TEAMS}
    <JointWinners winners={podium} {unit} />
  {:else if podium.length === 0}
    <p class="thanks"><Fitted largest={5}>{t('podium.nextTime')}</Fitted></p>
  {:else}
    <ol aria-label={t('podium.title')} class={{ crowded: podium.length > 5 }}>
      {#each podium as standing, index (standing.position)}
        {const { position: team, name, place, prize } = $derived(standing)}
        <li
          class={{ winner: isWinner(standing) }}
          style:order={index % 2 === 0 ? index : -index}
          style:--team={colourOf(team)}
          style:--height="{(HEIGHTS[place - 1] ?? LOWEST) * 100}%"
          style:--delay="{delayOf(place)}ms"
        >
          <div class="who">
            {#if isWinner(standing)}<span class="trophy"><Trophy /></span>{/if}
            <Badge seat={standing} />
            <p class="name"><TeamName {name} largest={place === 1 ? 2.8 : 2} /></p>
          </div>
          <div class="block">
            {#if podium.length > 1 || unnamed}<strong>{say(placeName(place))}</strong>{/if}
            <p class={['prize', isRealPrize(prize) ? 'money' : 'muted']}>
              <PrizeName {unit} {prize} largest={place === 1 ? 2.6 : 1.8} isFitted />
            </p>
          </div>
        </li>
      {/each}
    </ol>
  {/if}
  {#if unnamed}<Unnamed group={unnamed} {unit} />{/if}
</div>
{#if isCheering && !presentation.isStill}<Confetti />{/if}

<style>
  .podium {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .thanks {
    display: flex;
    font-weight: 700;
    text-align: center;
  }
  ol {
    --badge: 4.4rem;
    display: flex;
    gap: 0.5rem;
    justify-content: center;
    overflow: hidden;
  }
  .crowded {
    --badge: 3.4rem;
  }
  li {
    position: relative;
    display: flex;
    flex: 0 1 14rem;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    text-align: center;
  }
  .winner {
    flex-basis: 20rem;

    &::before {
      content: '';
      position: absolute;
      z-index: -1;
      inset: 0 -3rem var(--height);
      background: linear-gradient(rgb(255 255 255 / 22%), rgb(255 255 255 / 2%));
      clip-path: polygon(42% 0, 58% 0, 90% 100%, 10% 100%);
      animation: lights-up 0.5s var(--delay) backwards;
    }
  }
  .who {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    align-items: center;
    animation: land 0.5s calc(var(--delay) + 0.35s) var(--ease) backwards;
  }
  .trophy {
    display: flex;
    color: var(--gold);
    font-size: 3.4rem;
  }
  .name,
  .prize {
    display: flex;
    align-self: stretch;
  }
  .name {
    height: 5rem;
  }
  .block {
    display: flex;
    flex: none;
    flex-direction: column;
    height: var(--height);
    padding: 0.5rem 0.4rem;
    border-top: 0.4rem solid var(--team);
    border-radius: 0.6rem 0.6rem 0 0;
    background: linear-gradient(color-mix(in srgb, var(--team) 22%, var(--raised)), var(--panel)) var(--panel);
    animation: block-up 0.55s var(--delay) var(--ease) backwards;
  }
  strong {
    font-size: 2.2rem;
    line-height: 1.15;
  }
  .winner strong {
    font-size: 3.6rem;
  }
  .prize {
    flex: 0 1 6rem;
  }
  @keyframes block-up {
    from {
      transform: translateY(100%);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-2.5rem);
    }
  }
</style>
