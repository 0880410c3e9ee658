<!--
  The notes beside a very large class. Its names leave the room's scene too small to read, so the question, the clock and the
  count of answers are repeated here in large type. Peek and the next question take a line below them.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AskedQuestion } from '../../../engine/millionaire/view';
  import { t } from '../../words/words.svelte';
  import Countdown from '../room/quiz/Countdown.svelte';
  import type { ConsoleController } from './controller.svelte';
  import Peek from './Peek.svelte';
  import QuestionLine from './QuestionLine.svelte';
  import UpNext from './UpNext.svelte';

  interface Props {
    controller: ConsoleController;
    question: AskedQuestion;
    upNext: AskedQuestion | undefined;
    /** The chart of the answers so far, if there is one. */
    children: Snippet;
  }
  const { controller, question, upNext, children }: Props = $props();
  const { timer, room, secrets } = $derived(controller.hosted);
  const count = $derived.by(() => {
    const { responded, asked, right, isBeingMarked } = room.tally;
    if (right !== null) return t('room.rightOfAll', { right, count: asked });
    return isBeingMarked
      ? t('room.playing', { count: asked })
      : t('room.answered', { count: responded, asked });
  });
  const isPeeking = $derived(controller.isPeeking && Boolean(secrets?.peek));
  /** The scene's own clock makes the sounds and the announcements. */
  const SILENT = { cue: (): void => undefined, announce: (): void => undefined };
</script>

<div class="frame">
  <p class="eyebrow private" aria-hidden="true">{t('console.private')}</p>
  <div class={['notes', { isPeeking }]}>
    <!-- Screen readers have all of this from the scene. -->
    <div class="live panel lit" aria-hidden="true">
      <div class="asked"><QuestionLine {question} largest={2.8} /></div>
      <div class="spread-of-answers">{@render children()}</div>
      <div class="row progress">
        {#if timer}<div class="clock"><Countdown {timer} presentation={SILENT} /></div>{/if}
        <p>{count}</p>
      </div>
    </div>
    <div class="peek"><Peek {controller} /></div>
    <div class="next"><UpNext question={upNext} isBrief /></div>
  </div>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    container-type: size;
  }
  .notes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) 2.7rem 4.4rem / minmax(0, 1fr);
    gap: 0.4rem;
    min-height: 0;
  }
  .live {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    padding: 0.3rem 0.9rem;
    border-color: var(--accent);
    border-radius: var(--radius);
  }
  .asked,
  .spread-of-answers,
  .next,
  .peek {
    display: flex;
    min-height: 0;
  }
  .spread-of-answers:has(:global(p)) {
    width: 12rem;
    zoom: 0.8;
  }
  .progress {
    grid-column: 1 / -1;
    color: var(--sky);
    font-size: 1.4rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .clock {
    zoom: 0.4;
  }
  .peek {
    flex-direction: column;
    gap: 0.3rem;
    text-align: center;
  }
  /* The working takes the question's place, and the button stays where it was pressed. */
  .isPeeking {
    --working: 1 / 1;

    .live {
      display: none;
    }
    .peek {
      display: contents;

      &::before {
        content: '';
        grid-area: var(--working);
        border: var(--hairline) solid var(--right);
        border-radius: var(--radius);
        background: var(--panel);
      }
      > :global(.fitted) {
        grid-area: var(--working);
        margin: 0.4rem 0.9rem;
      }
      > :global(.button) {
        grid-area: 2 / 1;
      }
    }
  }
  .asked :global(.choices) {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: start;
  }
  @container (width > 40rem) {
    /* Narrow notes stand under the room's scene, and need a label of their own. Wide ones are under the panel's. */
    .private {
      display: none;
    }
    .notes {
      grid-template: minmax(0, 1fr) 2.7rem / minmax(15rem, auto) minmax(0, 1fr);
    }
    .live {
      grid-column: 1 / -1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto auto;
      padding-inline: 1.2rem;
    }
    .progress {
      grid-column: auto;
      gap: 1rem;
      font-size: 1.6rem;
      p {
        width: 9.4rem;
      }
    }
    .notes:not(.isPeeking) .asked :global(.choices) {
      display: block;
    }
    .clock {
      zoom: 0.6;
    }
    /* A wide card is too low for a working, which stands beside the question instead. */
    .isPeeking {
      --working: 1 / 2 / 3;

      .live {
        display: grid;
        grid-area: 1 / 1;
      }
      .progress,
      .next {
        display: none;
      }
    }
  }
</style>
