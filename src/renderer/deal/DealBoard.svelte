<script lang="ts">
  import { untrack } from 'svelte';
  import type { DealView, OpenedCase } from '../../engine/deal/view';
  import { SHOW_NAMES } from '../../engine/names';
  import type { Move } from '../../engine/record';
  import type { ShownGame } from '../../preload/replies';
  import Briefcase from '../art/Briefcase.svelte';
  import { Board } from '../board/board.svelte';
  import Prompt from '../board/Prompt.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';
  import Frame from '../shell/Frame.svelte';
  import FinalCases from './FinalCases.svelte';
  import Offer from './Offer.svelte';
  import OpenCase from './OpenCase.svelte';
  import Set from './Set.svelte';
  import { bankerOffers, caseHeld, DECISIONS, nextStep, type Decision } from './words';

  const { game }: { game: ShownGame<DealView> } = $props();
  const board = new Board(
    untrack(() => game),
    perform,
  );
  const COUNT_MS = 900;

  let opening: OpenedCase | null = $state(null);
  let call: 'ringing' | 'counting' | null = $state(null);
  /** The digits of a case number being typed. */
  let typed = $state('');
  const view = $derived(board.view);
  const isChoosing = $derived(view.phase === 'pick' || view.phase === 'open');
  const decision = $derived(Object.entries(DECISIONS).find(([move]) => move === board.selected)?.[1]);
  const confirm = $derived(
    typeof board.selected === 'number'
      ? `${view.phase === 'pick' ? 'Take' : 'Open'} case ${board.selected}`
      : decision
        ? `Confirm: ${decision.name}`
        : null,
  );

  const prompt = $derived.by(() => {
    if (opening) return `Opening case ${opening.number}…`;
    if (call) return 'Wait for the Banker…';
    if (typed && board.selected === null)
      return `Case ${typed} is not on stage. Choose a closed case, from 1 to ${view.amounts.length}`;
    return nextStep(view);
  });

  untrack(() => announce(view));

  function announce(now: DealView, opened?: OpenedCase): void {
    const parts = [opened && caseHeld(opened), now.phase === 'offer' && bankerOffers(now), nextStep(now)];
    app.announcement = parts.filter(Boolean).join('. ');
  }

  async function perform(_move: Move, after: DealView): Promise<void> {
    typed = '';
    const opened = after.opened[view.opened.length];
    app.cue(opened || after.ending ? 'case' : 'lock');
    if (opened) {
      opening = opened;
      await board.beat(1500);
      opening = null;
    }
    board.view = after;
    if (opened && after.phase === 'offer') {
      app.announcement = `${caseHeld(opened)}. The Banker is calling.`;
      app.cue('phone');
      call = 'ringing';
      await board.beat(1500);
      call = 'counting';
      await board.beat(app.isStill ? 0 : COUNT_MS);
      call = null;
    }
    announce(after, opened);
  }

  function typeCase(digits: string): void {
    typed = digits;
    board.select(board.allows(Number(digits)) ? Number(digits) : null);
  }

  function onkey(key: string): boolean {
    if (isChoosing && /^\d$/.test(key)) typeCase(typed.length < 2 ? typed + key : key);
    else if (typed && key === 'backspace') typeCase(typed.slice(0, -1));
    else if (typed && key === 'escape') typeCase('');
    else {
      if (key.startsWith('arrow') || key === 'enter') typed = '';
      const move = view.legalMoves.find(
        (legal) => legal in Object(DECISIONS) && DECISIONS[legal as Decision].key.toLowerCase() === key,
      );
      if (move) board.select(move);
      return move !== undefined;
    }
    return true;
  }
</script>

{#snippet decide(move: Decision)}
  <button
    class={['button', 'large', 'decision', { primary: board.selected === move }]}
    data-move={move}
    aria-pressed={board.selected === move}
    aria-keyshortcuts={DECISIONS[move].key}
    disabled={board.playing !== null}
    onclick={() => board.play(move)}
  >
    {DECISIONS[move].name}<kbd aria-hidden="true">{DECISIONS[move].key}</kbd>
  </button>
{/snippet}

{#snippet lastCase(number: number | null | undefined, move: Decision)}
  <div class="stack last-case">
    <svg viewBox="0 0 100 80" aria-hidden="true"><Briefcase {number} isCrimson={move === 'keep'} /></svg>
    {@render decide(move)}
  </div>
{/snippet}

{#snippet spotlight()}
  {#if opening}
    <OpenCase opened={opening} caption="Case {opening.number}" />
  {:else if view.ending}
    <FinalCases ending={view.ending} />
  {:else if view.phase === 'offer'}
    <Offer amount={call === 'ringing' ? null : (view.offers.at(-1) ?? 0)} countMs={call ? COUNT_MS : 0}>
      <div class="row">{@render decide('deal')}{@render decide('no-deal')}</div>
    </Offer>
  {:else}
    {@render lastCase(view.playerCase, 'keep')}
    {@render lastCase(view.onStage[0], 'swap')}
  {/if}
{/snippet}

<Frame title={SHOW_NAMES.deal} subtitle={describeGame(game)}>
  <Set
    {view}
    hideOffer={call !== null}
    selected={board.selected ?? board.playing}
    onchoose={(number) => board.play(number)}
    spotlight={opening || !isChoosing ? spotlight : undefined}
  >
    <Prompt {board} text={prompt} {confirm} {onkey} />
  </Set>
</Frame>

<style>
  .decision {
    min-width: 13rem;
    height: 3.8rem;
    border-color: var(--accent);
    font-size: 1.6rem;
    font-weight: 700;

    &:not(.primary, :hover) {
      background: var(--raised);
    }
  }
  .last-case {
    width: 15rem;
    animation: pop 0.3s var(--ease);
  }
</style>
