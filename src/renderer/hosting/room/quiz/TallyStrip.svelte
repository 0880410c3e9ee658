<!--
  Takes the place of the team cards where individuals play. It has a light for each person, but the lights fill from the
  left, so none stands for anyone in particular.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Tally } from '../../../../engine/hosting/view';
  import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
  import { t } from '../../../words/words.svelte';

  const { tally, question }: { tally: Tally; question: QuizScene['question'] } = $props();
  const { asked, responded, right, votes, isBeingMarked } = $derived(tally);
  const MOST_IN_A_ROW = 34;
  const rows = $derived(Math.ceil(asked / MOST_IN_A_ROW));
  /** While the host marks, the count is of those tapped so far, which would tell the room nothing true. */
  const lit = $derived(right ?? (isBeingMarked ? 0 : responded));
  const bars = $derived(
    question.kind === 'choice' && 'answer' in question
      ? question.choices.map(({ letter }) => ({
          letter,
          count: votes[letter] ?? 0,
          isRight: letter === question.answer,
        }))
      : [],
  );
  /** Marks say nothing about which choice was made. The bars wait until most people have given a letter. */
  const showsBars = $derived(
    right !== null && bars.reduce((sum, { count }) => sum + count, 0) * 2 > responded,
  );
  const tallest = $derived(Math.max(...bars.map(({ count }) => count)));
</script>

<div class="strip row">
  {#if showsBars}
    <ul aria-label={t('room.votes')}>
      {#each bars as { letter, count, isRight } (letter)}
        <li class={['row', { right: isRight }]}>
          <i style:scale="{count / tallest} 1"></i>
          <span class="row">
            {letter}{#if isRight}<Check strokeWidth={3.5} />{/if}
          </span><strong>{count}</strong>
        </li>
      {/each}
    </ul>
  {:else if asked > 0}
    <span
      class={['lights', { judged: right !== null }]}
      aria-hidden="true"
      style:--across={Math.ceil(asked / rows)}
      style:--size="{rows > 2 ? 0.95 : 1.25}rem"
    >
      {#each { length: asked }, index (index)}<i class={{ lit: index < lit }}></i>{/each}
    </span>
    {#if right === null}
      <p>{lit > 0 ? t('room.answered', { count: lit, asked }) : t('room.playing', { count: asked })}</p>
    {/if}
  {/if}
</div>

<style>
  .strip {
    flex: 1;
    gap: 1.2rem;
    justify-content: center;
    min-width: 0;
    height: 3.8rem;
  }
  p {
    font-size: 1.5rem;
    font-weight: 650;
    line-height: 1.1;
  }
  .lights {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--across), var(--size));
    grid-auto-rows: var(--size);
    gap: 0.25rem;

    i {
      border: var(--hairline) solid var(--line);
      border-radius: 50%;
      background: var(--panel);
      forced-color-adjust: none;
    }
    .lit {
      background: var(--sky);
      animation: pop 0.3s var(--ease);
    }
    &.judged .lit {
      background: var(--right);
    }
  }
  ul {
    display: flex;
    flex: 1;
    gap: 0.6rem;
    align-self: stretch;
  }
  li {
    position: relative;
    flex: 1;
    justify-content: space-between;
    padding: 0 1rem;
    overflow: hidden;
    border: var(--hairline) solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
    font-size: 2rem;
    font-weight: 700;
    isolation: isolate;

    i {
      position: absolute;
      inset: 0;
      z-index: -1;
      background: var(--line);
      transform-origin: left;
      animation: fill 0.6s var(--ease);
    }
    &.right i {
      background: var(--right-fill);
    }
  }
  @keyframes fill {
    from {
      transform: scaleX(0);
    }
  }
</style>
