<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import MoveHorizontal from '@lucide/svelte/icons/move-horizontal';
  import Pin from '@lucide/svelte/icons/pin';
  import Contrast from '@lucide/svelte/icons/contrast';
  import Phone from '@lucide/svelte/icons/phone';
  import Users from '@lucide/svelte/icons/users';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Redo from '@lucide/svelte/icons/redo';
  import type { AskedQuestion, MillionaireView } from '../../../../engine/millionaire/view';
  import type { Message } from '../../../../messages/message';
  import { say, t } from '../../../words/words.svelte';
  import { nameOf, SIDE_KEYS, type SideMove } from './words';

  interface Props {
    lifelines: MillionaireView['lifelines'];
    /** The question on the board. Its kind decides what 50:50 is called, and whether the audience can vote. */
    question?: AskedQuestion;
    /** The label of the button that withdraws from the game. Without it, there is no such button. */
    leaving?: Message;
    /** Without this, the lifelines are shown but cannot be selected. */
    input?: { selected: unknown; allows(move: SideMove): boolean; select(move: SideMove): void };
  }
  const { lifelines, question, leaving, input }: Props = $props();
  const NARROWING_ICONS = { choice: Contrast, number: MoveHorizontal, order: Pin };
  const kind = $derived(question?.kind ?? 'choice');
  const canVote = $derived(kind === 'choice');
  const icons = $derived({
    jump: Redo,
    'fifty-fifty': NARROWING_ICONS[kind],
    audience: canVote ? Users : Ban,
    friend: Phone,
    withdraw: DoorOpen,
  });
  const moves = $derived([...lifelines, ...(leaving ? [{ name: 'withdraw', used: false } as const] : [])]);
  const id = $props.id();
  /** A finger cannot hover, so a press on an unsuited lifeline shows the reason, until the next press of anything. */
  let isExplained = $state(false);
  const hideReason = (): boolean => (isExplained = false);
  /** If a click moved the focus here, Enter would no longer give a typed answer. */
  const keepFocus = (event: Event): void => event.preventDefault();
</script>

<svelte:window onpointerdowncapture={hideReason} onkeydowncapture={hideReason} />

<div class="row" role="group" aria-label={t('lifelines.title')}>
  {#each moves as { name: move, used } (move)}
    {const Icon = $derived(icons[move])}
    {const key = $derived(SIDE_KEYS[move])}
    {const name = $derived(say(move === 'withdraw' && leaving ? leaving : nameOf(move, question)))}
    {const isUnsuited = $derived(move === 'audience' && !canVote)}
    {#if input}
      <button
        class={[
          'button',
          move === 'withdraw' ? move : 'lifeline',
          { used, primary: input.selected === move },
        ]}
        data-move={move}
        aria-pressed={input.selected === move}
        aria-keyshortcuts={key}
        aria-disabled={isUnsuited || undefined}
        aria-describedby={isUnsuited ? id : undefined}
        title={isUnsuited ? t('millionaire.noHelpHere') : undefined}
        disabled={!isUnsuited && !input.allows(move)}
        onclick={() => (isUnsuited ? (isExplained = true) : input.select(move))}
        onmousedown={isUnsuited ? keepFocus : undefined}
      >
        <span class="emblem"><Icon /></span><span class="name">{name}</span><kbd aria-hidden="true">
          {key}
        </kbd>
      </button>
      {#if isUnsuited}
        <p {id} class="reason" role="tooltip" hidden={!isExplained}>{t('millionaire.noHelpHere')}</p>
      {/if}
    {:else}
      <span class={['button lifeline', { used, muted: used || isUnsuited }]}>
        <span class="emblem"><Icon /></span><span class="name">{name}</span>
      </span>
    {/if}
  {/each}
</div>

<style>
  .row {
    gap: 0.5rem;
  }
  .button {
    gap: 0.45em;
    height: 3rem;
    padding: 0 0.85em;
    border-color: var(--line);

    &:not(.primary, :hover) {
      background: var(--panel);
    }
  }
  .emblem {
    position: relative;
    display: grid;
    place-items: center;
  }
  .lifeline {
    gap: 0.35em;
    padding: 0 0.5em 0 0;
    border: 0;

    &:not(.primary, :hover) {
      background: none;
    }
    /* A medal: a ring of bright metal around a lit face. */
    .emblem {
      width: 3rem;
      height: 3rem;
      border: 0.2rem solid transparent;
      border-radius: 50%;
      background:
        radial-gradient(circle at 50% 15%, var(--glow), var(--panel) 80%) padding-box,
        conic-gradient(#fff, var(--glow) 20%, var(--accent) 35%, #fff 50%, var(--glow) 70%, #fff) border-box;
      color: var(--text);
      font-size: 1.3rem;
    }
  }
  .used .emblem {
    animation: spend 0.5s var(--ease);

    &::after {
      position: absolute;
      width: 3.3rem;
      border-top: 0.28rem solid var(--wrong);
      border-radius: 1rem;
      content: '';
      rotate: -45deg;
    }
  }
  .used .name {
    text-decoration: line-through;
  }
  @keyframes spend {
    40% {
      transform: scale(1.35);
    }
  }
  [aria-disabled='true'] {
    anchor-name: --unsuited;
    opacity: 0.4;

    @media (forced-colors: active) {
      color: GrayText;
    }
  }
  .reason {
    position: fixed;
    position-anchor: --unsuited;
    position-area: bottom;
    position-try-fallbacks: flip-block;
    z-index: 2;
    max-width: 20rem;
    margin-block: 0.4rem;
    padding: 0.5rem 0.9rem;
    border: var(--hairline) solid var(--accent);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
    font-weight: 600;
    text-align: center;
    pointer-events: none;
    animation: pop 0.2s var(--ease);
  }
  .withdraw {
    margin-left: auto;
  }
</style>
