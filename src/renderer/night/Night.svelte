<!--
  The screens of Play together, which load only when somebody opens it. With no night, it is the line-up for a new one.
  During a night it is the handover, with tonight's table, and afterwards the podium. Turns are played on the ordinary
  boards, which come back here when their game is over. Each reply from main opens the screen afresh.
-->
<script lang="ts">
  import type { ShownNight } from '../../contract/night';
  import Finale from './Finale.svelte';
  import Handover from './Handover.svelte';
  import LineUp from './LineUp.svelte';
  import { app } from '../state/app.svelte';

  const { night }: { night: ShownNight | null } = $props();
  const next = $derived(night?.turns.find(({ id }) => id === night.nextId));
</script>

{#if night && next}
  <Handover {night} {next} />
{:else if night?.turns.some(({ place }) => place !== null)}
  <Finale {night} />
{:else}
  {#await app.accept(window.api.call('nightLobby')) then lobby}
    {#if lobby}<LineUp {lobby} />{/if}
  {/await}
{/if}
