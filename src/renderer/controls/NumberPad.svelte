<!--
  An on-screen pad for typing a number. Each of its keys is on the keyboard too, so the pad never takes the focus, and
  Enter still does what the instruction says.
-->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import type { NumberKey } from '../input/typed-number';
  import { decimalSign, t } from '../words/words.svelte';

  interface Props {
    disabled?: boolean;
    onkey: (key: NumberKey) => void;
    /** With this, the pad is for whole numbers: it has an Enter key, and no signs. */
    onenter?: () => void;
  }
  const { disabled = false, onkey, onenter }: Props = $props();
  const KEYS = ['1', '2', '3', '4', '5', '-', 'backspace', '6', '7', '8', '9', '0', '.', '/'] as const;
  const NAMES: Partial<Record<NumberKey, `pad.${'minus' | 'delete' | 'point' | 'slash'}`>> = {
    '-': 'pad.minus',
    backspace: 'pad.delete',
    '.': 'pad.point',
    '/': 'pad.slash',
  };
  const keys = $derived(onenter ? KEYS.filter((key) => /\w/.test(key)) : KEYS);
  const faces: Partial<Record<NumberKey, string>> = $derived({ '-': '−', '.': decimalSign() });
</script>

<div class={['pad', { whole: onenter }]} role="group" aria-label={t('pad.title')} data-repeats>
  {#each keys as key (key)}
    {const name = $derived(NAMES[key])}
    <button
      class={{ sign: name }}
      tabindex="-1"
      aria-label={name && t(name)}
      {disabled}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => onkey(key)}
    >
      {#if key === 'backspace'}<Delete />{:else}{faces[key] ?? key}{/if}
    </button>
  {/each}
  {#if onenter}
    <button
      class="enter"
      tabindex="-1"
      {disabled}
      onmousedown={(event) => event.preventDefault()}
      onclick={onenter}
    >
      {t('key.enter')}
    </button>
  {/if}
</div>

<style>
  /* A key is at least 44 pixels high in the smallest window. */
  .pad {
    display: grid;
    grid-template: repeat(2, 4.45rem) / repeat(7, minmax(0, 1fr));
    gap: 0.35rem;
  }
  .whole {
    grid-template-columns: repeat(5, minmax(0, 1fr)) minmax(0, 1.6fr);
  }
  button {
    display: grid;
    place-items: center;
    border: var(--hairline) solid var(--accent);
    border-radius: var(--radius);
    background: linear-gradient(var(--raised), var(--panel));
    font-size: 2.1rem;
    font-weight: 650;
    line-height: 1;
    touch-action: manipulation;

    &:hover {
      border-color: #fff;
    }
    &:active {
      background: var(--light-fill);
      color: var(--ink);
    }
    &:disabled {
      opacity: 0.4;
    }
  }
  .enter {
    background: var(--light-fill);
    color: var(--ink);
    font-size: 1.5rem;
  }
  .sign {
    border-color: var(--line);
    background: var(--panel);
    color: var(--accent);

    :global(svg) {
      font-size: 1.6rem;
    }
  }
</style>
