<!--
  A question's picture, as large as its parent allows. It takes its place from the stored size, so nothing moves when the
  file arrives. A click enlarges it. If the file is missing, its description is shown instead.
-->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Picture } from '../../engine/questions/picture';
  import { shortcutOf } from '../input/guards';
  import { t } from '../words/words.svelte';
  import EnlargedPicture from './EnlargedPicture.svelte';
  import Fitted from './Fitted.svelte';
  import MattedPicture from './MattedPicture.svelte';
  import { ENLARGE_KEY, getEnlarger } from './pictures.svelte';

  /** With `hasKey`, a key enlarges the picture too. Only one picture on a screen may have it. */
  const { picture, hasKey = false }: { picture: Picture; hasKey?: boolean } = $props();

  const enlarger = getEnlarger();
  let missingFile = $state<string>();
  let enlargedFile = $state<string>();
  let button = $state<HTMLButtonElement>();
  const description = $derived(picture.alt.trim());

  // A picture that returns in a later question must not come back enlarged.
  $effect(() => {
    if (enlargedFile !== picture.file) enlargedFile = undefined;
  });

  function onkeydown(event: KeyboardEvent): void {
    if (!hasKey || enlarger || shortcutOf(event) !== ENLARGE_KEY.toLowerCase()) return;
    if (!button || button.closest('[inert]') || document.querySelector('dialog[open]')) return;
    event.stopPropagation();
    enlargedFile = picture.file;
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#snippet image()}
  <MattedPicture {picture} onmissing={() => (missingFile = picture.file)} />
{/snippet}

<div class="picture">
  {#if missingFile === picture.file}
    <p class="panel missing">
      <Fitted largest={2.4}>
        <span class="muted why"><ImageOff /> {t('picture.missingHere')}</span>
        <span dir="auto" translate="no">{description}</span>
      </Fitted>
    </p>
  {:else if enlarger && !enlarger.toggle}
    {@render image()}
  {:else}
    <!-- A click leaves the focus where it was, so that Enter still does what the instruction says. -->
    <button
      bind:this={button}
      title={hasKey ? t('picture.enlargeWith', { key: ENLARGE_KEY }) : t('picture.enlarge')}
      aria-haspopup={enlarger ? undefined : 'dialog'}
      aria-pressed={enlarger?.isEnlarged}
      aria-keyshortcuts={hasKey ? ENLARGE_KEY : undefined}
      onmousedown={(event) => event.preventDefault()}
      onclick={enlarger?.toggle ?? (() => (enlargedFile = picture.file))}
    >
      {@render image()}
      <span class="badge">
        {#if enlarger?.isEnlarged}<ZoomOut />{:else}<ZoomIn />{/if}
      </span>
    </button>
    {#if enlargedFile === picture.file}
      <EnlargedPicture onclose={() => (enlargedFile = undefined)}>{@render image()}</EnlargedPicture>
    {/if}
  {/if}
</div>

<style>
  .picture {
    display: grid;
    flex: 1;
    place-items: center;
    width: 100%;
    min-width: 0;
    height: 100%;
    container-type: size;
  }
  button[aria-pressed='true'] {
    cursor: zoom-out;
  }
  button {
    position: relative;
    border-radius: 0.6rem;
    cursor: zoom-in;
  }
  .badge {
    position: absolute;
    right: -0.55rem;
    bottom: -0.45rem;
    display: flex;
    padding: 0.3rem;
    border: var(--hairline) solid var(--accent);
    border-radius: 50%;
    background: var(--panel);
    font-size: 0.9rem;
  }
  button:hover .badge {
    background: var(--glow);
  }
  .missing {
    display: flex;
    width: 100%;
    height: 100%;
    padding: 0.4rem 0.8rem;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .why {
    display: block;
    font-size: 0.6em;

    :global(svg) {
      vertical-align: -0.2em;
    }
  }
</style>
