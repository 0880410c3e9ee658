<!--
  A picture over the whole window. While it is open it takes every key, so that none can make a move on the board behind
  it, and Esc does not go Home.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { shortcutOf } from '../input/guards';
  import { t } from '../words/words.svelte';
  import { ENLARGE_KEY } from './pictures.svelte';

  const { onclose, children }: { onclose: () => void; children: Snippet } = $props();
  /** A presenter's clicker has only the last two of these keys. */
  const CLOSING_KEYS = ['escape', 'enter', ' ', ENLARGE_KEY.toLowerCase(), 'pagedown', 'pageup'];

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopImmediatePropagation();
    if (!CLOSING_KEYS.includes(shortcutOf(event) ?? '')) return;
    event.preventDefault();
    onclose();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<dialog {@attach open} aria-label={t('picture.enlarged')} onclick={onclose} oncancel={onclose}>
  <div>{@render children()}</div>
  <button class="button round" aria-label={t('action.close')}><X /></button>
</dialog>

<style>
  dialog {
    display: flex;
    gap: 0.8rem;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 0.8rem;
    border: 0;
    background: var(--night);
    color: inherit;
    cursor: zoom-out;
    animation: lights-up 0.15s;
  }
  div {
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
  }
</style>
