<!-- The page has its own pad, because a phone's has no fraction bar, often has no minus, and covers the question. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import type { PhoneQuestion } from '../../contract/phones';
  import { buzz } from '../parts/buzz';
  import type { WordId } from '../words/catalogues';
  import { t, written } from '../words/words.svelte';
  import Amount from './Amount.svelte';
  import { numeralOf, withKey } from './draft';
  import type { InputProps } from './input';

  type Props = InputProps & Pick<PhoneQuestion, 'unit'> & { isEditing: boolean };
  let { unit, isOpen, response, respond, isEditing = $bindable() }: Props = $props();

  const KEYS = [...'123', 'Backspace', ...'456-789/.0'];
  const NAMES: Partial<Record<string, WordId>> = {
    Backspace: 'pad.delete',
    '-': 'pad.minus',
    '/': 'pad.fraction',
    '.': 'pad.point',
  };

  /** What has been typed since the last Send. */
  let draft: string | null = $state(null);
  let display: HTMLElement | undefined = $state();
  const shown = $derived((isOpen ? draft : null) ?? response ?? '');
  const numeral = $derived(numeralOf(shown));
  const isUnsent = $derived(shown !== (response ?? ''));
  $effect(() => {
    isEditing = isUnsent;
  });

  /** After a Send, a digit starts a new number, as it does on a calculator. */
  function press(key: string): void {
    buzz('tap');
    draft = withKey(draft ?? (/\d/.test(key) ? '' : shown), key);
  }

  function send(): void {
    if (!numeral) return;
    respond(numeral);
    draft = null;
    display?.focus();
  }

  /** Typing takes the focus off the pad's buttons, so that Enter then sends and does not press one of them. */
  function onkeydown(event: KeyboardEvent): void {
    if (!isOpen || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key === ',' ? '.' : event.key;
    if (key === 'Enter' && !(event.target instanceof HTMLButtonElement)) send();
    if (!KEYS.includes(key)) return;
    event.preventDefault();
    display?.focus();
    press(key);
  }
</script>

<svelte:window {onkeydown} />

<div class="pad">
  <p
    class={{ isGiven: response && !isUnsent, isLong: shown.length > 11 }}
    role="group"
    aria-label={t('answer.yours')}
    aria-live="polite"
    aria-atomic="true"
    tabindex="-1"
    bind:this={display}
  >
    <span class={{ muted: !shown }}><Amount numeral={shown || '?'} {unit} /></span>
  </p>
  {#each KEYS as key (key)}
    {const name = $derived(NAMES[key])}
    <button
      class={['key', { sign: name }]}
      aria-label={name && t(name)}
      disabled={!isOpen}
      onclick={() => press(key)}
    >
      {#if key === 'Backspace'}<Delete />{:else}{written(key)}{/if}
    </button>
  {/each}
  <button class="key main" disabled={!isOpen || !isUnsent || !numeral} onclick={send}>
    {t('send')}<Send />
  </button>
</div>

<style>
  .pad {
    display: grid;
    grid-template: auto repeat(4, 1fr) / repeat(4, minmax(0, 1fr));
    gap: 0.35rem;
    font-size: 1.7rem;
  }
  p {
    display: grid;
    grid-column: 1 / -1;
    place-items: center;
    min-height: max(2.8rem, 8vh);
    padding: 0 0.6rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    outline: none;
    background: var(--night);
    font-size: 2rem;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  .isLong {
    font-size: 1.15rem;
  }
  .isGiven {
    border-color: #fff;
    background: var(--sky);
    color: var(--ink);
    animation: cheer 0.3s var(--ease);
  }
  .sign {
    background: var(--panel);
    color: var(--accent);
  }
  .main {
    grid-column: span 2;
    font-size: 1.25rem;
  }
</style>
