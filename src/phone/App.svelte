<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import Hand from '@lucide/svelte/icons/hand';
  import Wifi from '@lucide/svelte/icons/wifi';
  import { onMount } from 'svelte';
  import { ROOM_CODE_LENGTH, SOCKET_PATH } from '../contract/phone-limits';
  import CodeForm from './door/CodeForm.svelte';
  import Door from './door/Door.svelte';
  import Header from './Header.svelte';
  import { Kept } from './link/kept';
  import { Link, type LinkState } from './link/link';
  import Notice from './parts/Notice.svelte';
  import End from './play/End.svelte';
  import Seated from './play/Seated.svelte';
  import { statusOf } from './play/status';
  import StatusLine from './StatusLine.svelte';
  import { language, t } from './words/words.svelte';

  const link = new Link({
    openSocket: () => new WebSocket(`ws://${location.host}${SOCKET_PATH}`),
    kept: new Kept(() => localStorage),
    isHidden: () => document.hidden,
    onChange(next) {
      now = next;
      language.locale = next.view?.locale ?? language.locale;
    },
  });
  let now: LinkState = $state.raw(link.state);
  let isEditing = $state(false);
  const { status, view } = $derived(now);
  const isInShow = $derived(status !== 'replaced' && status !== 'left');
  const title = $derived(view ? view.title || t(`show.${view.show}`) : 'Primetime');

  function start(): void {
    const code = location.hash.slice(1);
    link.start(code.length === ROOM_CODE_LENGTH ? code : undefined);
  }

  /** The address keeps the latest code, so that a reload never sends an old one. */
  function typeCode(code: string): void {
    history.replaceState(null, '', `#${code}`);
    link.typeCode(code);
  }

  function wake(): void {
    if (!document.hidden) link.wake();
  }

  start();
  onMount(() => () => link.stop());

  $effect(() => {
    const root = document.documentElement;
    root.lang = language.locale;
    root.dataset.show = view?.show ?? 'millionaire';
    root.dataset.scheme = view?.scheme ?? 'studio';
    document.title = title;
    const night = getComputedStyle(root).getPropertyValue('--night').trim();
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', night);
  });
</script>

<svelte:window onhashchange={start} ononline={wake} />
<svelte:document onvisibilitychange={wake} />

<Header {title} seated={view?.screen === 'seated' ? view : null} />
<main>
  {#if status === 'needs-code'}
    <CodeForm wrongCode={now.wrongCode} onCode={typeCode} />
  {:else if status === 'replaced'}
    <Notice icon={AppWindow} title={t('link.replaced')}>
      <button class="key wide main" onclick={() => link.takeOver()}>{t('link.takeOver')}</button>
    </Notice>
  {:else if view?.screen === 'seated' && view.stage === 'over' && !view.prompt}
    <End {view} hasHostLeft={status === 'left'} />
  {:else if status === 'left'}
    <Notice icon={Hand} title={t('link.left')} hint={t('link.leftHint')}>
      <button class="quiet" onclick={() => link.askForCode()}>{t('link.another')}</button>
    </Notice>
  {:else if !view}
    <Notice icon={Wifi} title={t('link.connecting')} hint={status === 'lost' ? t('link.unreachable') : ''} />
  {:else if view.screen === 'seated'}
    <Seated {view} {now} respond={(response) => link.respond(response)} bind:isEditing />
  {:else}
    <Door {view} isLive={status === 'live'} knock={(message) => link.knock(message)} />
  {/if}
</main>
<StatusLine status={isInShow ? statusOf(now, isEditing) : null} />

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: 100%;
    max-width: 60rem;
    margin: 0 auto;
    padding: 0 max(0.7rem, env(safe-area-inset-right)) 0.6rem max(0.7rem, env(safe-area-inset-left));
  }
</style>
