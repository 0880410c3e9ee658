<!-- A question's picture or diagram. It takes the room that is left, and a tap makes it fill the screen. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { PhoneQuestion } from '../../contract/phones';
  import Markup from '../parts/Markup.svelte';
  import { t } from '../words/words.svelte';

  type Props = Pick<PhoneQuestion, 'picture' | 'diagram'> & { token: string | null; isLive: boolean };
  const { picture, diagram, token, isLive }: Props = $props();

  let isLarge = $state(false);
  let isMissing = $state(false);
  let opener: HTMLElement | undefined = $state();
  let closer: HTMLElement | undefined = $state();
  let scroller: HTMLElement | undefined = $state();
  const alt = $derived(picture?.alt || t('picture.name'));

  // A picture that failed while the line was down is fetched again.
  $effect(() => {
    if (isLive) isMissing = false;
  });

  async function setLarge(large: boolean): Promise<void> {
    isLarge = large;
    await tick();
    scroller?.scrollTo(
      (scroller.scrollWidth - scroller.clientWidth) / 2,
      (scroller.scrollHeight - scroller.clientHeight) / 2,
    );
    (large ? closer : opener)?.focus();
  }

  /** Safari 15 has no `dialog` element, so the focus is kept inside by hand. */
  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape') void setLarge(false);
    if (event.key !== 'Tab') return;
    event.preventDefault();
    (document.activeElement === closer ? scroller : closer)?.focus();
  }
</script>

{#snippet drawn()}
  {#if picture}
    <img
      src="/picture/{picture.file}?token={encodeURIComponent(token ?? '')}"
      {alt}
      onerror={() => (isMissing = true)}
    />
  {:else if diagram}
    <Markup html={diagram} />
  {/if}
{/snippet}

{#if isMissing}
  <p class="stack frame muted">{alt}</p>
{:else}
  <div class="frame">
    <div class="fitted">{@render drawn()}</div>
    <button
      class="opener"
      aria-label={t('picture.enlarge')}
      bind:this={opener}
      onclick={() => setLarge(true)}
    >
      <Maximize />
    </button>
  </div>
{/if}

{#if isLarge}
  <div class="large" role="dialog" aria-modal="true" aria-label={t('picture.name')} tabindex="-1" {onkeydown}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys must be able to scroll it) -->
    <div class="scroller" tabindex="0" bind:this={scroller}>
      <div class={picture ? 'zoomed' : 'fitted'} style:--aspect={picture && picture.width / picture.height}>
        {@render drawn()}
      </div>
    </div>
    <button class="key wide main" bind:this={closer} onclick={() => setLarge(false)}>
      <X />{t('picture.close')}
    </button>
  </div>
{/if}

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: max(5rem, 16vh);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .fitted {
    position: absolute;
    inset: 0.35rem;
  }
  .fitted :global(svg) {
    width: 100%;
    height: 100%;
  }
  /* A picture may have dark lines on a clear ground, so it lies on a mat. */
  img {
    background: var(--mat);
  }
  .fitted img {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    border-radius: 0.4rem;
  }
  .opener {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;

    :global(svg) {
      position: absolute;
      right: 0.2rem;
      bottom: 0.2rem;
      box-sizing: content-box;
      padding: 0.25rem;
      border-radius: 50%;
      background: var(--raised);
      font-size: 0.8rem;
    }
  }
  .large {
    position: fixed;
    z-index: 3;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.5rem 0.5rem max(0.7rem, env(safe-area-inset-bottom));
    background: var(--night);
  }
  .scroller {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  /* The picture covers the screen and can be dragged about, but is at most twice the size that would fit. */
  .zoomed {
    --across: calc(100vw - 1rem);
    --down: calc(75vh * var(--aspect));
    flex: none;
    width: min(max(var(--across), var(--down)), 2 * min(var(--across), var(--down)));
    margin: auto;

    img {
      display: block;
      width: 100%;
    }
  }
</style>
