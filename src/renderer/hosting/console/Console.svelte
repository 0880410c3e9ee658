<!--
  The host's own window during a show. On one screen it shows the room's view, with a bar of controls. Beside a projector
  it also has a private panel. `ConsoleController` holds its state and makes its calls, and `keys.ts` reads the keyboard.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShownHosted } from '../../../contract/hosting';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { shortcutOf } from '../../input/guards';
  import Room from '../room/Room.svelte';
  import { app } from '../../state/app.svelte';
  import Frame from '../../frame/Frame.svelte';
  import ProjectorButton from '../../frame/ProjectorButton.svelte';
  import { say, t } from '../../words/words.svelte';
  import Actions from './Actions.svelte';
  import Bar from './Bar.svelte';
  import Blank from './Blank.svelte';
  import { ConsoleController } from './controller.svelte';
  import AudienceVotesDialog from './AudienceVotesDialog.svelte';
  import { isHostsKey, handleKey } from './keys';
  import PrivacyQuestion from './PrivacyQuestion.svelte';
  import PrivatePanel from './PrivatePanel.svelte';
  import WarningDialog from './WarningDialog.svelte';

  const { first }: { first: ShownHosted } = $props();
  const controller = untrack(() => new ConsoleController(first));
  const { way, subject, room, timer, isBlank, isEnlarged, secrets } = $derived(controller.hosted);

  $effect(() => {
    app.onHosted = (hosted) => (controller.hosted = hosted);
    return () => {
      app.onHosted = null;
    };
  });

  function onkeydown(event: KeyboardEvent): void {
    const isClicker = event.key === 'PageDown' || event.key === 'PageUp';
    const key = isClicker ? event.key.toLowerCase() : shortcutOf(event);
    if (!key || app.isCovered || !isHostsKey(key)) return;
    const isPress = (key === ' ' || key === 'enter') && event.target instanceof HTMLButtonElement;
    if (!isBlank && isPress) return;
    // Stop the key here. Otherwise it would be typed into any text field that it opens.
    event.preventDefault();
    const press = { key, typed: event.key, isOnNumberPad: event.code.startsWith('Numpad') };
    if (!event.repeat) void controller.enqueue(() => handleKey(controller, press));
  }
</script>

<svelte:document {onkeydown} />

{#snippet blank()}
  <Blank fillsWindow={!secrets} onclick={() => controller.enqueue(() => controller.setBlank(false))} />
{/snippet}

<Frame title={t(`${SHOW_OF_MODE[way]}.name`)} subtitle={say(subject)} hidesPlayer>
  {#snippet tools()}
    <Actions {controller} />
    <ProjectorButton />
  {/snippet}
  <div class={['console', { beside: app.isProjecting }]}>
    <section aria-label={t('console.room')}>
      {#if app.isProjecting}<p class="eyebrow" aria-hidden="true">{t('console.room')}</p>{/if}
      <div class="scene">
        <Room
          {room}
          {timer}
          {isEnlarged}
          presentation={app}
          host={controller}
        />{#if isBlank && secrets}{@render blank()}{/if}
      </div>
    </section>
    {#if secrets}<PrivatePanel {controller} {secrets} />{:else if app.isProjecting}<PrivacyQuestion />{/if}
    <Bar {controller} />
  </div>
</Frame>
{#if isBlank && !secrets}{@render blank()}{/if}
{#if app.dialog?.name === 'hands' && 'question' in room.scene}
  <AudienceVotesDialog {controller} question={room.scene.question} />
{:else if app.dialog?.name === 'no-answers' || app.dialog?.name === 'unmarked'}
  <WarningDialog {controller} warning={app.dialog.name} />
{/if}

<style>
  .console {
    display: grid;
    grid-template: minmax(0, 1fr) 3.3rem / minmax(0, 1fr);
    gap: 0.7rem 1rem;
  }
  section,
  .scene {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .beside {
    grid-template-columns: minmax(0, 1fr) 18.4rem;

    section {
      grid-template-rows: auto minmax(0, 1fr);
      gap: 0.4rem;
    }
    /* The console shows the same scene as the projector, scaled down. */
    .scene {
      zoom: 0.72;
    }
  }
</style>
