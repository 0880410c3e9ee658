<script lang="ts">
  import { untrack } from 'svelte';
  import type { MillionaireView } from '../../engine/millionaire/view';
  import { formatPrize } from '../../engine/money';
  import { SHOW_NAMES } from '../../engine/names';
  import type { Move } from '../../engine/record';
  import type { ShownGame } from '../../preload/replies';
  import { Board } from '../board/board.svelte';
  import { liveLink } from '../board/link';
  import Prompt from '../board/Prompt.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';
  import Frame from '../shell/Frame.svelte';
  import Floor from './Floor.svelte';
  import Lifelines from './Lifelines.svelte';
  import Set from './Set.svelte';
  import Stakes from './Stakes.svelte';
  import {
    countRight,
    helpFrom,
    isSideMove,
    LETTERS,
    OUTCOME_NAMES,
    readOut,
    verdictOn,
    wordsFor,
  } from './words';

  const { game }: { game: ShownGame<MillionaireView> } = $props();
  const board = new Board(
    untrack(() => liveLink(game)),
    perform,
  );

  let isRevealing = $state(false);
  /** Carried on to the next question when the Quick pace gave no time to read it. */
  let lastVerdict = $state('');
  const view = $derived(board.view);
  const question = $derived(isRevealing ? view.past.at(-1) : view.current);
  const isPractice = $derived(game.kind === 'practice');
  const sideMove = $derived(isSideMove(board.selected) ? wordsFor(board.selected, isPractice) : null);
  const rows: Move[][] = $derived([
    [...view.lifelines.map(({ name }) => name), 'withdraw'],
    LETTERS.slice(0, 2),
    LETTERS.slice(2),
  ]);

  const prompt = $derived.by(() => {
    if (!question) return '';
    if ('answer' in question) return verdictOn(question);
    if (LETTERS.some((letter) => letter === board.playing)) return `${board.playing} is locked in…`;
    if (sideMove) return sideMove.offer;
    if (board.selected) return `Is ${board.selected} your final answer?`;
    return `${lastVerdict} Choose your answer to question ${question.number}`.trim();
  });

  const askAloud = (): void =>
    void (app.announcement = view.current ? `${lastVerdict} ${readOut(view.current)}` : '');
  askAloud();

  async function perform(move: Move, after: MillionaireView): Promise<void> {
    const answered = after.past[view.past.length];
    if (!answered) {
      app.cue(move === 'friend' ? 'phone' : 'lifeline');
      board.view = after;
      if (after.current) app.announcement = helpFrom(move, after.current);
      return;
    }
    const { outcome, number, explanation } = answered;
    if (outcome === 'right' || outcome === 'wrong') {
      if (!app.isQuick) app.cue('lock');
      await board.beat(isPractice ? 400 : 600 + number * 140);
    }
    app.cue(outcome === 'right' || outcome === 'wrong' ? outcome : 'lifeline');
    board.view = after;
    isRevealing = true;
    const winnings =
      after.ending && !isPractice && `You got ${formatPrize('millionaire', after.ending.winnings)}.`;
    app.announcement = [
      verdictOn(answered),
      outcome !== 'right' && explanation && `${explanation}.`,
      winnings,
    ]
      .filter(Boolean)
      .join(' ');
    if (after.ending) return;
    // An explanation stays until it has been read.
    const hasWorking = outcome === 'wrong' || (move === 'jump' && explanation && !app.isQuick);
    await (hasWorking ? board.hold() : board.beat(move === 'jump' ? 2000 : 1200));
    lastVerdict = app.isQuick && outcome !== 'wrong' ? `${OUTCOME_NAMES[outcome]}!` : '';
    isRevealing = false;
    askAloud();
  }

  function onkey(key: string): boolean {
    const move = view.legalMoves.find(
      (legal) => (isSideMove(legal) ? wordsFor(legal, isPractice).key : legal).toLowerCase() === key,
    );
    // The key of a move that is not on offer clears the selection, so that Enter cannot play an earlier one.
    if (move || /^[a-f1-3]$/.test(key)) board.select(move ?? null);
    return move !== undefined;
  }
</script>

<Frame title={SHOW_NAMES.millionaire} subtitle={describeGame(game)}>
  {#if question}
    <Set {view} at={question.number} {isPractice}>
      <Lifelines {board} {isPractice} />
      <Floor
        {question}
        explains={'answer' in question && question.outcome !== 'right'}
        selected={board.selected}
        locked={board.playing}
        onselect={(letter) => board.select(letter)}
      >
        {#if isPractice}
          <p class="tally">{countRight(view)} right so far</p>
        {:else if !('answer' in question)}
          <Stakes {question} />
        {:else if view.ending}
          <p class="tally">
            You leave with <span class="money">{formatPrize('millionaire', view.ending.winnings)}</span>
          </p>
        {:else if question.outcome === 'right'}
          <p class="tally">
            <span class="money">{formatPrize('millionaire', view.current?.ifWithdraw ?? 0)}</span> banked
          </p>
        {/if}
      </Floor>
      <Prompt
        {board}
        text={prompt}
        confirm={sideMove ? `Confirm: ${sideMove.name}` : board.selected ? 'Final answer' : null}
        {rows}
        {onkey}
      />
    </Set>
  {/if}
</Frame>

<style>
  .tally {
    margin: auto;
    font-size: 2.2rem;
    animation: pop 0.35s var(--ease);
  }
</style>
