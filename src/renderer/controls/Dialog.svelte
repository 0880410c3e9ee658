<!--
  A modal dialog, which gives the focus back to its opener when it closes. Like every control in this folder, it wraps a
  native element where there is one, and works only from its props: controls cannot import the app's state.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { focusDefault } from '../input/focus';
  import { t } from '../words/words.svelte';

  interface Props {
    title: string;
    /** The width in rem. */
    width?: number;
    /** Without `onclose`, the player cannot close the dialog. It stays until its parent removes it. */
    onclose?: () => void;
    /** Extra controls to draw beside the title. */
    tools?: Snippet;
    children: Snippet;
  }
  const { title, width = 34, onclose, tools, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    focusDefault();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function oncancel(event: Event): void {
    event.preventDefault();
    onclose?.();
  }

  /** Esc closes this dialog and nothing else. If the window got the key too, it would leave the screen behind. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') event.stopPropagation();
  }
</script>

<dialog
  {@attach open}
  {oncancel}
  {onkeydown}
  closedby={onclose ? 'closerequest' : 'none'}
  aria-labelledby={id}
  style:width="{width}rem"
>
  <div class="stack">
    <div class="row spread">
      <h2 {id}>{title}</h2>
      {@render tools?.()}
      {#if onclose}<button
          type="button"
          class="button round quiet"
          aria-label={t('action.close')}
          onclick={onclose}
        >
          <X />
        </button>{/if}
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    max-width: 68rem;
    max-height: 43.5rem;
    padding: 1.2rem 1.8rem 1.7rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius-large);
    /* A row of bulbs runs along the top, as round a theatre's sign, and lights the title from above. */
    background:
      radial-gradient(
          circle,
          #fff 0.12rem,
          color-mix(in srgb, var(--accent) 45%, transparent) 0.19rem,
          transparent 0.38rem
        )
        50% 0.15rem / 1.5rem 0.8rem repeat-x local,
      radial-gradient(60% 7rem at 50% 0, color-mix(in srgb, var(--glow) 45%, transparent), transparent) local,
      linear-gradient(var(--wall), var(--panel) 14rem) local var(--panel);
    color: inherit;
    animation: rise 0.18s var(--ease);

    &::backdrop {
      background: rgb(3 3 10 / 75%);
    }
  }
  h2 {
    flex: 1;
    font-size: 1.9rem;
    font-weight: 750;
    line-height: 1.15;
  }
  .round {
    margin-right: -0.7rem;
  }
</style>
