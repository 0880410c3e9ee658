<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Ticks from '../controls/Ticks.svelte';
  import { app } from '../shell/app.svelte';
  import { LEVEL_CHOICES, OPERATION_CHOICES, TABLES } from '../shell/setups';

  const choice = $state(structuredClone(app.lobby.player.remembered.practice));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const practice = $state.snapshot(choice);
    await app.update(window.api.call('remember', { practice }));
    await app.practise({ ...practice, facts: [] });
  }
</script>

<Dialog title="Practice" width={42}>
  <form class="stack" {onsubmit}>
    <p class="muted">
      Fifteen questions, and no way to lose. A miss is explained, and comes back another time.
    </p>
    <Choice label="Level" options={LEVEL_CHOICES} bind:value={choice.level} />
    <Ticks label="Operations" options={OPERATION_CHOICES} bind:values={choice.operations} />
    <Ticks
      label="Times tables"
      options={TABLES.map((table) => [table, String(table)] as const)}
      bind:values={choice.tables}
    />
    <p class={choice.operations.length > 0 ? 'muted' : 'problem'} role="status">
      {#if choice.operations.length === 0}
        Choose at least one operation.
      {:else if choice.tables.length === 0}
        With no table chosen, multiplying and dividing follow the level.
      {:else}
        Multiplying and dividing will keep to these tables.
      {/if}
    </p>
    <button class="button primary large" data-lead disabled={choice.operations.length === 0}>
      <Play fill="currentColor" />Start
    </button>
  </form>
</Dialog>
