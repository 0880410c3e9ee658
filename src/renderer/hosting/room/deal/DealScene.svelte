<!-- Deal or No Deal for a room, with the teams beside the case that they share. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
  import { MOST_TEAMS } from '../../../../engine/hosting/limits';
  import type { SeatInRoom } from '../../../../engine/hosting/view';
  import { message } from '../../../../messages/message';
  import type { SceneProps } from '../scene-ui';
  import TeamCards from '../TeamCards.svelte';
  import DealSet from '../../../shows/deal/board/DealSet.svelte';
  import CasesSpotlight from './CasesSpotlight.svelte';
  import Crowd from './Crowd.svelte';
  import DealStruck from './DealStruck.svelte';
  import Debrief from './Debrief.svelte';
  import { estimateName } from './lesson-words';
  import Working from './Working.svelte';

  const { room, presentation, host }: SceneProps<CasesScene> = $props();
  const { scene, seats, lesson, isIndividual } = $derived(room);
  const OPENING_MS = 2400;
  const DEAL_MS = 3200;
  const TEAMS_IN_A_ROW = 4;

  /** The case that has just been opened. Any further move, a key or a click puts it away. */
  let opening = $state.raw<CasesScene['opened'][number] | undefined>();
  let openedBefore = untrack(() => scene.opened.length);
  $effect.pre(() => {
    const { opened } = scene;
    const isNew = opened.length === openedBefore + 1 && !untrack(() => presentation.isQuick);
    openedBefore = opened.length;
    opening = isNew ? opened.at(-1) : undefined;
    if (!isNew) return undefined;
    const timer = setTimeout(putAway, OPENING_MS);
    return () => clearTimeout(timer);
  });

  /** The deal that has just been taken, and who took it. It is put away as an opened case is. */
  let struck = $state.raw<{ teams: SeatInRoom[]; count: number } | undefined>();
  let before = untrack(() => room);
  $effect.pre(() => {
    const count = scene.dealt - before.scene.dealt;
    const hadPrize = new Set(before.seats.filter(({ prize }) => prize).map(({ id }) => id));
    const teams = seats.filter(({ id, prize }) => prize && !hadPrize.has(id));
    before = untrack(() => room);
    if (count <= 0) {
      struck = undefined;
      return undefined;
    }
    untrack(() => presentation.cue('net'));
    if (untrack(() => presentation.isQuick)) return undefined;
    struck = { teams, count };
    const timer = setTimeout(putAway, DEAL_MS);
    return () => clearTimeout(timer);
  });

  function putAway(): void {
    opening = undefined;
    struck = undefined;
  }

  const isChoosing = $derived(scene.phase === 'pick' || scene.phase === 'open');
</script>

<svelte:document onkeydown={putAway} onclickcapture={putAway} />

{#snippet spotlight()}
  {#if struck}
    <DealStruck {...struck} unit={scene.unit} prize={scene.offers.at(-1) ?? null} />
  {:else}
    <CasesSpotlight {scene} {opening} {presentation} />
  {/if}
{/snippet}

{#snippet desk()}
  {#if isIndividual}
    <Crowd {room} />
  {:else}
    <TeamCards
      seats={scene.estimates ? seats.map((seat) => ({ ...seat, prize: null })) : seats}
      unit={scene.unit}
      columns={scene.odds ? MOST_TEAMS : TEAMS_IN_A_ROW}
      waiting={scene.estimates
        ? undefined
        : message(scene.decisions === 'secret' ? 'crowd.deciding' : 'room.stillIn')}
      areTurned={scene.decisions === 'shown' && !scene.estimates}
      nameOf={estimateName}
      {host}
    />
  {/if}
{/snippet}

<div class={{ opening }}>
  {#if lesson.debrief}
    {const { shown, step } = $derived(lesson.debrief)}
    <Debrief debrief={shown} {step} isAnimated={!presentation.isQuick && !presentation.isStill} />
  {:else if scene.odds}
    <div class="odds">
      <Working {scene} nearest={lesson.nearest} />{#if scene.estimates}{@render desk()}{/if}
    </div>
  {:else}
    <DealSet
      table={scene}
      isOver={scene.lastCases.length > 0 || scene.phase === 'swap'}
      isOpening={opening !== undefined}
      ownCase="room.ourCase"
      selected={typeof host?.selected === 'number' ? host.selected : null}
      onchoose={host?.allows('case') ? (number) => host.openCase(number) : undefined}
      spotlight={opening || struck || !isChoosing ? spotlight : undefined}
      {desk}
      isDeskTall={seats.length > TEAMS_IN_A_ROW}
    />
  {/if}
</div>

<style>
  div {
    --card-height: 4.85rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .odds {
    gap: 0.6rem;
    grid-auto-rows: auto;
  }
  /* The opened case's amount leaves the board only once the lid is up. */
  .opening {
    --tile-delay: 0.9s;
  }
</style>
