<!-- The button that repeats what was read aloud. While nothing is being read aloud, it is not drawn. -->
<script lang="ts">
  import Speech from '@lucide/svelte/icons/speech';
  import { shortcutOf } from '../../../input/guards';
  import type { Reader, Script } from '../../../sound/reader.svelte';
  import { t } from '../../../words/words.svelte';
  import { REPEAT_KEY } from './side-moves';

  const { reader, script, isCovered }: { reader: Reader; script: () => Script; isCovered: boolean } =
    $props();

  function onkeydown(event: KeyboardEvent): void {
    if (!isCovered && shortcutOf(event) === REPEAT_KEY.toLowerCase()) reader.readAgain(script());
  }
</script>

<svelte:window {onkeydown} />

{#if reader.voice}
  <!-- A click leaves the focus where it was, so that Enter still does what the instruction says. -->
  <button
    class="button round"
    aria-label={t('speech.repeat')}
    aria-keyshortcuts={REPEAT_KEY}
    title={t('speech.repeat')}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => reader.readAgain(script())}
  >
    <Speech /><kbd aria-hidden="true">{REPEAT_KEY}</kbd>
  </button>
{/if}

<style>
  .button {
    position: relative;
    order: -1;
    align-self: center;
    width: 4.8rem;
    height: 4.8rem;
    border: 0.14rem solid var(--accent);
    border-radius: 50%;
    background: linear-gradient(var(--raised), var(--panel));
    animation: pop 0.35s var(--ease);

    &:hover {
      background: var(--line);
    }
    :global(svg) {
      width: 2.6rem;
      height: 2.6rem;
    }
  }
  kbd {
    position: absolute;
    right: -0.3rem;
    bottom: -0.1rem;
    background: var(--panel);
  }
</style>
