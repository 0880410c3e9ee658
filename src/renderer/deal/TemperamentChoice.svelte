<script lang="ts">
  import Choice from '../controls/Choice.svelte';
  import { app } from '../shell/app.svelte';
</script>

<Choice
  label="Kind of player"
  hideLabel
  options={[
    ['cautious', 'Cautious'],
    ['balanced', 'Balanced'],
    ['bold', 'Bold'],
  ] as const}
  bind:value={
    () => app.lobby.player.remembered.temperament,
    (temperament) => app.update(window.api.call('remember', { temperament }))
  }
/>
