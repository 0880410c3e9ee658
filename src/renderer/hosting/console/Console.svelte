<!--
  The host's own window during a show. On one screen it shows the room's view, with a bar of controls. Beside a projector
  it also has a private panel. `ConsoleController` holds its state and makes its calls, and `keys.ts` reads the keyboard.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShownHosted } from '../../../contract/hosting';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { shortcutOf } from '../../input/guards';
  import JoinLine from '../room/joining/JoinLine.svelte';
  import Room from '../room/Room.svelte';
  import { app } from '../../state/app.svelte';
  import Frame from '../../frame/Frame.svelte';
  import ProjectorButton from '../../frame/ProjectorButton.svelte';
  import { say, t } from '../../words/words.svelte';
  import Actions from './Actions.svelte';
  import Bar from './Bar.svelte';
  import Blank from './Blank.svelte';
  import ContestantDialog from './ContestantDialog.svelte';
  import { ConsoleController } from './controller.svelte';
  import AudienceVotesDialog from './AudienceVotesDialog.svelte';
  import { isHostsKey, handleKey } from './keys';
  import MarkingScene from './MarkingScene.svelte';
  import { panelLayoutOf } from './panel-layout';
  import { troubleAt } from './phone-news';
  import PhonesButton from './phones/PhonesButton.svelte';
  import PhonesDialog from './phones/PhonesDialog.svelte';
  import TroubleNotice from './phones/TroubleNotice.svelte';
  import PrivacyQuestion from './PrivacyQuestion.svelte';
  import PrivatePanel from './PrivatePanel.svelte';
  import PrivateStrip from './PrivateStrip.svelte';
  import { roomReader, roomScript } from './read-aloud';
  import RepairsDialog from './repairs/RepairsDialog.svelte';
  import WarningDialog from './WarningDialog.svelte';

  const { first }: { first: ShownHosted } = $props();
  const controller = untrack(() => new ConsoleController(first));
  const { way, subject, room, timer, isBlank, isEnlarged, secrets, door } = $derived(controller.hosted);
  const layout = $derived(secrets && panelLayoutOf(controller));
  const coversScene = $derived(controller.marking.coversScene && !door?.showsCode);
  const trouble = $derived(door && troubleAt(door));
  roomReader.readWhileShown(() => roomScript(room, null));

  $effect(() => {
    app.onHosted = (hosted) => controller.receive(hosted);
    // Phones may have changed the show while this screen was loading.
    if (first.room.hasPhones)
      void app
        .accept(window.api.call('hostedOnScreen'))
        .then((hosted) => hosted && controller.receive(hosted));
    return () => {
      controller.news.drop();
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

{#snippet notice()}
  {#if trouble}<TroubleNotice {trouble} needsGuests={door?.seats.length === 0} />{/if}
{/snippet}

<Frame title={t(`${SHOW_OF_MODE[way]}.name`)} subtitle={say(subject)} hidesPlayer>
  {#snippet tools()}
    <Actions {controller} />
    {#if door}<PhonesButton {door} hasName={room.showsLobby} />{/if}
    <ProjectorButton />
  {/snippet}
  <div
    class={[
      'console',
      layout?.size,
      { beside: app.isProjecting && !coversScene, noted: layout?.hasNotes, stacked: layout?.isStacked },
    ]}
  >
    <section aria-label={t('console.room')}>
      {#if app.isProjecting && !coversScene}<p class="eyebrow" aria-hidden="true">{t('console.room')}</p>{/if}
      {#if coversScene}<MarkingScene {controller} />{/if}
      <!-- The scene stays while it is covered, because it keeps the lights and the music going. -->
      <div class={['scene', { covered: coversScene }]}>
        <Room
          {room}
          {door}
          notice={trouble ? notice : undefined}
          {timer}
          {isEnlarged}
          presentation={app}
          host={controller}
        />{#if isBlank && secrets}{@render blank()}{/if}
      </div>
    </section>
    {#if secrets && layout?.size === 'strip'}<PrivateStrip {controller} {secrets} />
    {:else if secrets}<PrivatePanel {controller} {secrets} />
    {:else if app.isProjecting && !coversScene}<PrivacyQuestion />{/if}
    <Bar {controller} />
    <div class="row footnote">
      {#if trouble && !room.showsLobby && !room.podium}<p>{t(`trouble.${trouble}.title`)}</p>{/if}
      <JoinLine {room} {door} />
    </div>
  </div>
</Frame>
{#if isBlank && !secrets}{@render blank()}{/if}
{#if app.dialog?.name === 'hands' && 'question' in room.scene}
  <AudienceVotesDialog {controller} question={room.scene.question} />
{:else if app.dialog?.name === 'no-answers' || app.dialog?.name === 'unmarked' || app.dialog?.name === 'no-guesses'}
  <WarningDialog {controller} warning={app.dialog.name} />
{:else if app.dialog?.name === 'repairs'}
  <RepairsDialog {controller} />
{:else if app.dialog?.name === 'contestant'}
  <ContestantDialog {controller} />
{:else if app.dialog?.name === 'phones' && door}
  <PhonesDialog {controller} {door} />
{/if}

<style>
  .console {
    display: grid;
    grid-template: minmax(0, 1fr) 3.3rem / minmax(0, 1fr);
    gap: 0.7rem 1rem;

    &:has(.footnote :global(p)) {
      padding-bottom: 0.7rem;
    }
  }
  section,
  .scene {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .footnote {
    gap: 1.5rem;
    justify-content: center;
    margin-bottom: 0.5rem;

    p {
      color: var(--paint-orange);
      font-size: 1.05rem;
      line-height: 1.2;
    }
  }
  .covered {
    display: none;
  }
  /* The console shows the same scene as the projector, scaled down so that it has as many of its own rem across. */
  .beside {
    --zoom: 0.72;
    --scene: minmax(0, 1fr);
    --notes: clamp(7rem, 100vh - 39rem, 12rem);
    grid-template: var(--scene) var(--notes) 3.3rem / minmax(0, 1fr) 18.4rem;

    section {
      grid-area: 1 / 1 / 3;
      grid-template-rows: auto minmax(0, 1fr);
      gap: 0.4rem;
    }
    &.noted section {
      grid-area: 1 / 1;
    }
    .scene {
      zoom: var(--zoom);
    }
  }
  .beside.strip {
    --zoom: 0.74;
    --notes: 5.2rem;
    grid-template-columns: minmax(0, 1fr);

    section {
      grid-area: 1 / 1;
    }
    &:has(:global(.no-secrets)) {
      --notes: 2.4rem;
    }
    &.noted {
      --zoom: 0.67;
      --notes: 8rem;
    }
    @media (aspect-ratio < 1.4) {
      --zoom: 0.92;

      &.noted {
        --zoom: 0.85;
      }
    }
  }
  .grid,
  .large-grid {
    --scene: calc(1.7rem + 38rem * var(--zoom));
    --notes: minmax(0, 1fr);
    grid-template-columns: calc(69rem * var(--zoom)) minmax(0, 1fr);

    section {
      grid-area: 1 / 1;
    }
  }
  .grid {
    --zoom: 0.46;

    &.stacked {
      --zoom: 0.4;
    }
  }
  .large-grid {
    --zoom: 0.32;

    &.stacked {
      --zoom: 0.25;
    }
  }
</style>
