<!-- The stage at the end of a game. The presenter and the player stand on either side of the children, which are words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Message } from '../../../messages/message';
  import { BODIES, type Body } from '../../art/people/bodies';
  import { FLOOR, HALF_WIDTH } from '../../art/people/crowd';
  import Crowd from '../../art/people/Crowd.svelte';
  import Person from '../../art/people/Person.svelte';
  import { STANDING, type Pose } from '../../art/people/poses';
  import Bubble from '../../controls/Bubble.svelte';
  import type { Farewell } from '../../shows/show-ui';
  import { say } from '../../words/words.svelte';

  interface Props {
    farewell: Farewell;
    outcome: 'jackpot' | 'won' | 'nothing';
    children: Snippet;
  }
  const { farewell, outcome, children }: Props = $props();
  const id = $props.id();
  const PLAYER_POSES = { jackpot: STANDING.cheering, won: STANDING.pleased, nothing: STANDING.waving };
  const presenterPose = $derived.by(() => {
    if (farewell.from === 'banker') return STANDING.foldingArms;
    return outcome === 'jackpot' ? STANDING.welcoming : STANDING.presenting;
  });
</script>

{#snippet inSpotlight(body: Body, pose: Pose, line?: Message)}
  <div class="wing">
    <svg viewBox="-90 -200 180 370" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <path d="M-14-420h28L112 146h-224z" fill="url(#{id}-beam)" />
      <ellipse cy="-30" rx="125" ry="210" fill="url(#{id}-halo)" />
      <path d="M-104 144v12a104 18 0 0 0 208 0v-12z" class="plinth" />
      <ellipse cy="144" rx="104" ry="18" fill="url(#{id}-pool)" class="edge" />
      <ellipse cy="145" rx="46" ry="5" opacity="0.45" />
      <Person {body} {pose} />
    </svg>
    {#if line}<div class="said"><Bubble from="below" largest={1.3}>{say(line)}</Bubble></div>{/if}
  </div>
{/snippet}

<div class={['curtain-call', outcome]}>
  <svg class="paints" aria-hidden="true">
    <linearGradient id="{id}-beam" x2="0" y2="1">
      <stop stop-color="var(--accent)" stop-opacity="0" />
      <stop offset="1" stop-color="var(--accent)" stop-opacity="0.3" />
    </linearGradient>
    <radialGradient id="{id}-halo">
      <stop stop-color="var(--light)" stop-opacity="0.95" />
      <stop offset="0.5" stop-color="var(--glow)" stop-opacity="0.5" />
      <stop offset="1" stop-color="var(--glow)" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="{id}-pool">
      <stop stop-color="var(--light)" />
      <stop offset="1" stop-color="var(--glow)" />
    </radialGradient>
  </svg>
  <div class="house" aria-hidden="true">
    {#if outcome === 'jackpot'}<div class="rays"></div>{/if}
    <svg viewBox="{-HALF_WIDTH} 0 {2 * HALF_WIDTH} {FLOOR}"><Crowd isCheering={outcome !== 'nothing'} /></svg>
  </div>
  {@render inSpotlight(BODIES[farewell.from], presenterPose, farewell.line)}
  <div class="words">{@render children()}</div>
  {@render inSpotlight(BODIES.player, PLAYER_POSES[outcome])}
</div>

<style>
  .curtain-call {
    --light: var(--accent);
    --rim: #fff;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr) 13rem;
    gap: 0.6rem;
    width: min(100%, 76rem);
  }
  .jackpot {
    --light: var(--gold-light);
  }
  .paints {
    position: absolute;
    width: 0;
    height: 0;
  }
  .house {
    position: absolute;
    z-index: -1;
    inset: -4rem -3rem 0;
    will-change: transform;

    @media (forced-colors: active) {
      display: none;
    }
    svg {
      position: absolute;
      bottom: 2rem;
      mask:
        linear-gradient(90deg, transparent, #000 6% 20%, transparent 36% 64%, #000 80% 94%, transparent)
          intersect,
        linear-gradient(#000 85%, transparent);
    }
  }
  .rays {
    position: absolute;
    inset: 0;
    background: repeating-conic-gradient(
      color-mix(in srgb, var(--accent) 30%, transparent) 0 5deg,
      transparent 0 12deg
    );
    mask: radial-gradient(closest-side, #000 30%, transparent);
  }
  .wing {
    position: relative;
    align-self: end;
    height: min(100%, 30rem);

    svg {
      position: absolute;
      z-index: -1;
      bottom: 0;
      width: 100%;
      height: calc(100% - 3rem);
      overflow: visible;

      @media (forced-colors: active) {
        display: none;
      }
    }
  }
  .plinth {
    fill: var(--panel);
  }
  .edge {
    stroke: var(--light);
  }
  .said {
    display: flex;
    height: 4.8rem;
    animation: pop 0.3s 0.4s var(--ease) backwards;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-content: center;
  }
</style>
