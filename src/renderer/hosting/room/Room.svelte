<!--
  What the room sees. The projector and the host's own window both draw this, from the same `RoomView`. It holds what all
  hosted modes share: the lobby, the lists of teams, the picked name and the podium. Each mode's scene comes from `scene-table.ts`.
  Nothing in this folder may import the app's state, because the projector's window has none.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoomDoor } from '../../../contract/phone-door';
  import { holdTension } from '../../board/tension.svelte';
  import Banner from '../look/Banner.svelte';
  import { sceneUiOf } from './scene-table';
  import type { SceneProps } from './scene-ui';
  import Lobby from './joining/Lobby.svelte';
  import Lineup from './Lineup.svelte';
  import PickedName from './PickedName.svelte';
  import Finale from './Finale.svelte';
  import TieBreak from './TieBreak.svelte';

  const { door, notice, ...props }: SceneProps & { door: RoomDoor | null; notice?: Snippet } = $props();
  const { scene, seats, podium, showsLobby, showsTeams, picked, look } = $derived(props.room);
  const { Scene, tension } = $derived(sceneUiOf(scene));
  const hasBanner = $derived(look.title !== '' || look.picture !== null);
  const showsCode = $derived(!showsLobby && door?.showsCode === true);
  holdTension(
    () => props.presentation,
    () => (podium ? null : tension(props.room)),
  );
</script>

<div class={['room', { bannered: hasBanner, over: podium && !showsCode }]}>
  {#if hasBanner}<Banner {look} isLarge={podium !== null && !showsCode} />{/if}
  <div class={['behind', { dimmed: picked, covered: showsCode }]} inert={picked !== null}>
    {#if showsLobby}
      <Lobby {door} {notice} />
    {:else if podium}
      <Finale leaders={podium} unit={scene.unit} presentation={props.presentation} />
    {:else if props.room.tieBreak}
      <TieBreak tieBreak={props.room.tieBreak} host={props.host} />
    {:else if showsTeams}
      <Lineup {seats} />
    {:else}
      <Scene {...props} />
    {/if}
  </div>
  {#if showsCode}
    <div class="behind"><Lobby {door} {notice} /></div>
  {:else if picked}
    {#key picked.count}<PickedName name={picked.name} />{/key}
  {/if}
</div>

<style>
  .room,
  .behind {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }
  /* The scene shrinks by the banner's share of the height, so that its layout has as much room as without one. */
  .bannered {
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.4rem;

    .behind {
      zoom: 0.92;
    }
    &.over .behind {
      zoom: 0.82;
    }
  }
  /* The scene stays while the QR code covers it, so that its clock keeps running. */
  .covered {
    display: none;
  }
  .dimmed {
    opacity: 0.3;
  }
</style>
