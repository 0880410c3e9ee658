<!-- What the room sees, on the projector or in the host's own window. -->
<script lang="ts">
  import { holdTension } from '../board/tension.svelte';
  import { roomKitOf } from '../shows/rooms';
  import type { StageProps } from '../teams/room-kit';
  import Lineup from './Lineup.svelte';
  import PickedName from './PickedName.svelte';
  import Podium from './Podium.svelte';

  const props: StageProps = $props();
  const { stage, teams, podium, showsTeams, picked } = $derived(props.room);
  const { Stage, tension } = $derived(roomKitOf(stage));
  holdTension(
    () => props.studio,
    () => (podium ? null : tension(props.room)),
  );
</script>

<div class="room">
  <div class={['behind', { dimmed: picked }]} inert={picked !== null}>
    {#if podium}
      <Podium {podium} unit={stage.unit} studio={props.studio} />
    {:else if showsTeams}
      <Lineup {teams} />
    {:else}
      <Stage {...props} />
    {/if}
  </div>
  {#if picked}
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
  .dimmed {
    opacity: 0.3;
  }
</style>
