<script lang="ts">
  import { PACES, READ_ALOUD } from '../../../contract/settings';
  import { message, type Value } from '../../../messages/message';
  import { TRANSLATIONS } from '../../../messages/translations';
  import { MONEY_SIGNS } from '../../../messages/words';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';
  import YourData from '../data/YourData.svelte';
  import MissingVoice from './MissingVoice.svelte';

  const settings = $derived(app.lobby.settings);
  const SYSTEM = 'system';
  const LANGUAGES: [string, Value][] = [
    [SYSTEM, message('settings.systemLanguage')],
    ...TRANSLATIONS.map(({ tag, name }): [string, Value] => [tag, name]),
  ];
  const language = $derived(TRANSLATIONS.find(({ tag }) => tag === settings.language)?.tag ?? SYSTEM);

  async function setVolume(field: 'volume' | 'musicVolume', percent: number): Promise<void> {
    await app.changeSettings({ [field]: percent / 100 });
    if (field === 'volume') app.cue('right');
  }
</script>

{#snippet slider(label: string, field: 'volume' | 'musicVolume')}
  <label class="row spread">
    {label}
    <input
      type="range"
      step="5"
      value={settings[field] * 100}
      onchange={(event) => setVolume(field, event.currentTarget.valueAsNumber)}
    />
  </label>
{/snippet}

<Dialog onclose={app.closeDialog} title={t('settings.title')} width={57}>
  <Choice
    label={t('settings.language')}
    options={LANGUAGES}
    bind:value={() => language, (language) => app.changeSettings({ language })}
  />
  <Choice
    label={t('settings.moneySign')}
    options={MONEY_SIGNS.map((sign) => [sign, sign] as const)}
    bind:value={() => settings.moneySign, (moneySign) => app.changeSettings({ moneySign })}
  />
  <div class="pairs">
    {@render slider(t('settings.volume'), 'volume')}
    {@render slider(t('settings.music'), 'musicVolume')}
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
    <Choice
      label={t('settings.readAloud')}
      options={READ_ALOUD.map((when) => [when, message(`settings.readAloud.${when}`)] as const)}
      bind:value={() => settings.readAloud, (readAloud) => app.changeSettings({ readAloud })}
    />
  </div>
  {#if settings.readAloud !== 'never'}<MissingVoice />{/if}
  <YourData />
</Dialog>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8rem 3rem;
  }
  input {
    width: 14rem;
    height: 2rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
