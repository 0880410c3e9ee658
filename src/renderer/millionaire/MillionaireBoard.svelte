<script lang="ts">
  import { untrack } from 'svelte';
  import type { MillionaireView } from '../../engine/millionaire/view';
  import { formatPrize } from '../../engine/money';
  import { SHOW_NAMES } from '../../engine/names';
  import type { Move } from '../../engine/record';
  import type { ShownGame } from '../../preload/replies';
  import { Board } from '../board/board.svelte';
  import Prompt from '../board/Prompt.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';
  import Frame from '../shell/Frame.svelte';
  import Answers from './Answers.svelte';
  import Lifelines from './Lifelines.svelte';
  import QuestionPlate from './QuestionPlate.svelte';
  import Set from './Set.svelte';
  import Stakes from './Stakes.svelte';
  import { LETTERS, readOut, SIDE_MOVES, verdictOn } from './words';

  const { game }: { game: ShownGame<MillionaireView> } = $props();
  const board = new Board(
    untrack(() => game),
    perform,
  );

  let isRevealing = $state(false);
  /** Carried on to the next question when the Quick pace gave no time to read it. */
  let lastVerdict = $state('');
  const view = $derived(board.view);
  const question = $derived(isRevealing ? view.past.at(-1) : view.current);
  const sideMove = $derived(Object.entries(SIDE_MOVES).find(([move]) => move === board.selected)?.[1]);

  const prompt = $derived.by(() => {
    if (!question) return '';
    if ('answer' in question) return verdictOn(question);
    if (LETTERS.some((letter) => letter === board.playing)) return `${board.playing} is locked in…`;
    if (sideMove) return sideMove.offer;
    if (board.selected) return `Is ${board.selected} your final answer?`;
    return `${lastVerdict} Choose your answer to question ${question.number}`.trim();
  });

  $effect(() => {
    if (!question) return;
    const winnings = view.ending ? ` You got ${formatPrize('millionaire', view.ending.winnings)}.` : '';
    app.announcement =
      'answer' in question ? verdictOn(question) + winnings : `${lastVerdict} ${readOut(question)}`;
  });

  async function perform(move: Move, after: MillionaireView): Promise<void> {
    const answered = after.past[view.past.length];
    if (!answered) return;
    const { outcome, number } = answered;
    if (outcome === 'right' || outcome === 'wrong') {
      if (!app.isQuick) app.cue('lock');
      await board.beat(600 + number * 140);
    }
    app.cue(outcome === 'right' || outcome === 'wrong' ? outcome : 'lifeline');
    board.view = after;
    isRevealing = true;
    if (after.ending) return;
    await board.beat(move === 'jump' ? 1800 : 1200);
    lastVerdict = app.isQuick ? verdictOn(answered) : '';
    isRevealing = false;
  }

  function onkey(key: string): boolean {
    const keyFor = (move: (typeof view.legalMoves)[number]): string =>
      move in SIDE_MOVES ? SIDE_MOVES[move as keyof typeof SIDE_MOVES].key : move;
    const move = view.legalMoves.find((legal) => keyFor(legal).toLowerCase() === key);
    // The key of a move that is not on offer clears the selection, so that Enter cannot play an earlier one.
    if (move || /^[a-f1-3]$/.test(key)) board.select(move ?? null);
    return move !== undefined;
  }
</script>

<Frame title={SHOW_NAMES.millionaire} subtitle={describeGame(game)}>
  {#if question}
    <Set {view} at={question.number}>
      <Lifelines {board} />
      <QuestionPlate {question} />
      <Answers
        {question}
        legalMoves={view.legalMoves}
        selected={board.selected}
        locked={board.playing}
        onselect={(letter) => board.select(letter)}
      />
      <div class="row">
        {#if !('answer' in question)}<Stakes {question} />{/if}
      </div>
      <Prompt
        {board}
        text={prompt}
        confirm={sideMove?.name ?? (board.selected ? 'Final answer' : null)}
        {onkey}
      />
    </Set>
  {/if}
</Frame>
