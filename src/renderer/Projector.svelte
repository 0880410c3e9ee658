<!-- The window for the room. It draws what main sends, and has no controls and no sound. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Projection } from '../contract/hosting';
  import { SHOW_OF_MODE } from '../engine/hosting/limits';
  import Gradients from './art/Gradients.svelte';
  import Backdrop from './art/Backdrop.svelte';
  import type { Presentation, Tension } from './board/presentation';
  import Waiting from './hosting/look/Waiting.svelte';
  import JoinLine from './hosting/room/joining/JoinLine.svelte';
  import Room from './hosting/room/Room.svelte';
  import RoomInstruction from './hosting/room/RoomInstruction.svelte';
  import { t } from './words/words.svelte';

  const { latest }: { latest: { projection: Projection } } = $props();
  const { room, look, timer, isBlank, isEnlarged, door, settings } = $derived(latest.projection);

  const prefersStill = new MediaQuery('prefers-reduced-motion: reduce');
  const isStill = $derived(settings.reducedMotion || prefersStill.current);
  const isQuick = $derived(settings.pace === 'quick');
  let tension: Tension | null = $state(null);
  const presentation: Presentation = $derived({
    isQuick,
    isStill,
    isCovered: false,
    cue: () => {},
    setTension: (next) => void (tension = next),
    announce: () => {},
  });
</script>

<svelte:head><title>{t('projector.title')}</title></svelte:head>

<div
  class="projector"
  data-show={room ? SHOW_OF_MODE[room.scene.way] : undefined}
  data-scheme={look.scheme}
  data-still={isStill}
>
  <Gradients />
  <Backdrop {tension} />
  {#if room}
    <main inert={isBlank}>
      <h1 class="unseen">{t(`${SHOW_OF_MODE[room.scene.way]}.name`)}</h1>
      <Room {room} {door} {timer} {isEnlarged} {presentation} />
      <p><RoomInstruction {room} largest={2.3} /></p>
      <div class="join"><JoinLine {room} {door} /></div>
    </main>
  {:else}
    <main class="waiting"><Waiting {look} /></main>
  {/if}
  {#if isBlank}<div class="blank"></div>{/if}
</div>

<style>
  /* The projector has no bar on top, so everything can be drawn larger. */
  :global(:root:has(.projector)) {
    font-size: min(100vw / 72, 100vh / 41.5);
  }
  .projector {
    position: fixed;
    inset: 0;
    display: grid;
    overflow: hidden;
  }
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) 3.4rem / minmax(0, 1fr);
    gap: 0.5rem;
    width: min(100vw, 84rem);
    height: min(100vh, 52rem);
    margin: auto;
    padding: 1.4rem 1.6rem 0.7rem;

    &:has(.join :global(p)) {
      padding-top: 2.1rem;
    }
  }
  p {
    display: flex;
  }
  /* The line lies in the top margin, so that it takes little room from the scene. */
  .join {
    position: absolute;
    inset: 0.6rem 0 auto;
  }
  .blank {
    position: absolute;
    inset: 0;
    z-index: 9;
    background: black;
    forced-color-adjust: none;
  }
  .waiting {
    grid-template-rows: minmax(0, 1fr);
  }
</style>
