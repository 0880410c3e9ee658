<!--
  The instruction's row for a child who cannot read. A sign on the left says what has happened, and the one big button,
  always in the same place, goes on. That button never leaves the game: leaving is confirmed by a small one with words.
-->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Eye from '@lucide/svelte/icons/eye';
  import Laugh from '@lucide/svelte/icons/laugh';
  import Play from '@lucide/svelte/icons/play';
  import Pointer from '@lucide/svelte/icons/pointer';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Snippet } from 'svelte';
  import BigButton from '../../../controls/BigButton.svelte';
  import { say, t } from '../../../words/words.svelte';
  import type { MillionaireController } from './millionaire-controller.svelte';

  const { controller, line }: { controller: MillionaireController; line: Snippet } = $props();
  const { board, question, confirm } = $derived(controller);

  const SIGNS = { solved: Laugh, look: Eye, again: RotateCcw, leaving: DoorOpen };
  const sign = $derived.by(() => {
    if (board.selected === 'withdraw') return 'leaving';
    if (!question || !('answer' in question)) return question?.miss ? 'again' : null;
    return question.outcome === 'right' || question.outcome === 'second-try' ? 'solved' : 'look';
  });
  const isChoosing = $derived(board.selected === null && board.playing === null);

  const playSelected = (): void => void (board.selected !== null && board.play(board.selected));
</script>

<div class="row big-steps">
  {#if sign}
    {const Sign = $derived(SIGNS[sign])}
    {#key sign}<span class={['sign', sign]}><Sign /></span>{/key}
  {/if}
  {#if isChoosing}<span class="hand"><Pointer /></span>{/if}
  <div class="line">{@render line()}</div>
  {#if board.isWaitingForContinue}
    <BigButton label={t('action.continue')} onclick={() => board.skip()}>
      <ArrowRight strokeWidth={3} />
    </BigButton>
  {:else if confirm && board.selected === 'withdraw'}
    <button class="button quiet" onclick={playSelected}>
      {say(confirm)} <kbd aria-hidden="true">{t('key.enter')}</kbd>
    </button>
    <BigButton label={t('move.keepPlaying')} onclick={() => board.select(null)}>
      <Play fill="currentColor" />
    </BigButton>
  {:else if confirm}
    <BigButton label={say(confirm)} onclick={playSelected}><Check strokeWidth={3.5} /></BigButton>
  {/if}
</div>

<style>
  .big-steps {
    height: 4.6rem;
  }
  .line {
    display: flex;
    flex: 1;
    min-width: 0;

    :global(p) {
      padding: 0.2rem 0.6rem;
      font-size: 1.3rem;
      text-align: left;
    }
  }
  .sign {
    display: grid;
    flex: none;
    place-items: center;
    width: 4.4rem;
    height: 4.4rem;
    color: var(--sky);
    font-size: 3rem;
    animation: pop 0.35s var(--ease);
  }
  .solved {
    color: var(--right);
    font-size: 3.6rem;
  }
  .hand {
    display: flex;
    justify-content: center;
    width: 4.4rem;
    color: var(--sky);
    font-size: 2.5rem;
    animation: nudge 0.9s ease-in-out 4;
  }
</style>
