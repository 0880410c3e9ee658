<script lang="ts">
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Toggle from '../controls/Toggle.svelte';
  import { app } from '../shell/app.svelte';
  import Transfer from './Transfer.svelte';

  const settings = $derived(app.lobby.settings);

  async function setVolume(percent: number): Promise<void> {
    await app.changeSettings({ volume: percent / 100 });
    app.cue('right');
  }
</script>

<Dialog title="Settings">
  <label class="row spread">
    Volume
    <input
      type="range"
      step="5"
      data-lead
      value={settings.volume * 100}
      onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
    />
  </label>
  <Toggle label="Mute" bind:checked={() => settings.muted, (muted) => app.changeSettings({ muted })} />
  <Toggle
    label="Reduce motion"
    bind:checked={() => settings.reducedMotion, (reducedMotion) => app.changeSettings({ reducedMotion })}
  />
  <Choice
    label="Pace"
    options={[
      ['show', 'Show: with suspense'],
      ['quick', 'Quick: no pauses'],
    ]}
    bind:value={() => settings.pace, (pace) => app.changeSettings({ pace })}
  />
  <Transfer />
</Dialog>

<style>
  input {
    width: 18rem;
    height: 2rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
