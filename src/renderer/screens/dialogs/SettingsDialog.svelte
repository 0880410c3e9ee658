<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Globe from '@lucide/svelte/icons/globe';
  import Volume from '@lucide/svelte/icons/music';
  import { PACES, READ_ALOUD } from '../../../contract/settings';
  import { message, type Value } from '../../../messages/message';
  import { TRANSLATIONS } from '../../../messages/translations';
  import { paint, type Paint } from '../../art/paint';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Slider from '../../controls/Slider.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import MoneyPicker from '../../pickers/MoneyPicker.svelte';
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

  async function setVolume(volume: number): Promise<void> {
    await app.changeSettings({ volume });
    app.cue('right');
  }
</script>

{#snippet emblem(Icon: typeof Globe, colour: Paint)}
  <span class="emblem" style:background={paint(colour)}><Icon /></span>
{/snippet}

<Dialog onclose={app.closeDialog} title={t('settings.title')} width={66}>
  <div class="well">
    {@render emblem(Globe, 'teal')}
    <div class="words">
      <Choice
        label={t('settings.language')}
        options={LANGUAGES}
        bind:value={() => language, (language) => app.changeSettings({ language })}
      />
      <MoneyPicker />
    </div>
  </div>
  <div class="well">
    {@render emblem(Volume, 'pink')}
    <div class="pairs">
      <Slider label={t('settings.volume')} value={settings.volume} onchange={setVolume} />
      <Slider
        label={t('settings.music')}
        value={settings.musicVolume}
        onchange={(musicVolume) => app.changeSettings({ musicVolume })}
      />
      <Toggle
        label={t('frame.mute')}
        bind:checked={() => settings.muted, (muted) => app.changeSettings({ muted })}
      />
      <Toggle
        label={t('settings.reduceMotion')}
        bind:checked={() => settings.reducedMotion, (reducedMotion) => app.changeSettings({ reducedMotion })}
      />
    </div>
  </div>
  <div class="well">
    {@render emblem(Clapperboard, 'orange')}
    <div class="pairs">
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
      {#if settings.readAloud !== 'never'}<MissingVoice />{/if}
    </div>
  </div>
  <div class="well">{@render emblem(Archive, 'green')}<YourData /></div>
</Dialog>

<style>
  .well {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1.1rem;
    align-items: center;
    margin-top: -0.55rem;
    padding-block: 0.55rem;
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 3.4rem;
    height: 3.4rem;
    border-radius: 50%;
    color: var(--ink);
    font-size: 1.5rem;
  }
  .words,
  .pairs {
    display: grid;
    gap: 0.4rem 2.5rem;
  }
  .pairs {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :global(p) {
      grid-column: 1 / -1;
    }
  }
</style>
