<script lang="ts">
  import { PACES } from '../../../contract/settings';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../shell/app.svelte';
  import { t } from '../../words/words.svelte';
  import Transfer from './Transfer.svelte';

  const settings = $derived(app.lobby.settings);

  async function setVolume(percent: number): Promise<void> {
    await app.changeSettings({ volume: percent / 100 });
    app.cue('right');
  }
</script>

<Dialog onclose={app.closeDialog} title={t('settings.title')}>
  <label class="row spread">
    {t('settings.volume')}
    <input
      type="range"
      step="5"
      data-lead
      value={settings.volume * 100}
      onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
    />
  </label>
  <Toggle
    label={t('frame.mute')}
    bind:checked={() => settings.muted, (muted) => app.changeSettings({ muted })}
  />
  <Toggle
    label={t('settings.reduceMotion')}
    bind:checked={() => settings.reducedMotion, (reducedMotion) => app.changeSettings({ reducedMotion })}
  />
  <Choice
    label={t('settings.pace')}
    options={PACES.map((pace) => [pace, message(`settings.pace.${pace}`)] as const)}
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
