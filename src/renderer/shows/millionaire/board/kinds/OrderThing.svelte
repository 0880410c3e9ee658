<!-- The face of one thing to put in order: its letter, its text, and any mark. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Grip from '@lucide/svelte/icons/grip-vertical';
  import Lock from '@lucide/svelte/icons/lock';
  import Pin from '@lucide/svelte/icons/pin';
  import X from '@lucide/svelte/icons/x';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Prose from '../../../../words/Prose.svelte';
  import { t } from '../../../../words/words.svelte';
  import Lozenge from '../../../../art/Lozenge.svelte';

  interface Props {
    letter: string;
    text: string;
    look: 'plain' | 'selected' | 'locked' | 'right';
    mark: keyof typeof MARKS | null;
    /** Where the player put a thing that belongs elsewhere, counted from 1. */
    wrongPlace?: number;
    isAcross: boolean;
  }
  const MARKS = { movable: Grip, fixed: Pin, locked: Lock, right: Check };
  const { letter, text, look, mark, wrongPlace, isAcross }: Props = $props();
  const Mark = $derived(mark && MARKS[mark]);
</script>

<span class={['plate', look, { across: isAcross }]}>
  <Lozenge />
  <span class="letter">{letter}</span>
  <span class="text"><Fitted largest={1.9}><Prose {text} /></Fitted></span>
  {#if wrongPlace}
    <span class="mark missed"><X strokeWidth={3.5} />{t('order.youPut', { place: wrongPlace })}</span>
  {:else}
    <span class={['mark', mark]}>
      {#if Mark}<Mark strokeWidth={mark === 'right' ? 3.5 : 2.2} />{/if}
    </span>
  {/if}
</span>

<style>
  .plate {
    --point: 1.3rem;
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 'letter text mark' minmax(0, 1fr) / 1.6rem minmax(0, 1fr) auto;
    gap: 0 0.3rem;
    align-items: center;
    min-width: 0;
    padding: 0.2rem 1.2rem 0.2rem 1.4rem;
    font-weight: 550;
    text-align: center;
    isolation: isolate;
  }
  .across {
    --point: 0.9rem;
    grid-template: 'letter mark' 1.6rem 'text text' minmax(0, 1fr) / auto minmax(0, 1fr);
    padding: 0.3rem 1.1rem 0.4rem;
  }
  .letter {
    font-size: 1.4rem;
    font-weight: 650;
    text-align: left;
  }
  .plain .letter,
  .plain .movable {
    color: var(--accent);
  }
  .text {
    display: flex;
    grid-area: text;
    align-self: stretch;
  }
  .mark {
    display: flex;
    grid-area: mark;
    align-items: center;
    justify-self: end;
    min-width: 1.5rem;
    font-size: 1.2rem;
  }
  .missed {
    gap: 0.15rem;
    padding: 0 0.5rem 0 0.3rem;
    border-radius: 1rem;
    background: var(--wrong-fill);
    font-size: 1rem;
    white-space: nowrap;
  }
</style>
