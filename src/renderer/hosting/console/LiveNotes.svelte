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
    <div class={['peek', { panel: isPeeking }]}><Peek {controller} /></div>
    {#if !isPeeking}<UpNext question={upNext} isBrief />{/if}
  </div>
</div>

<style>
  .frame {
    display: grid;
    flex: 1;
    container-type: size;
  }
  .notes {
    display: grid;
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
  .peek.panel {
    padding: 0.6rem;
    border-radius: var(--radius);
  }
  /* A working needs the room, so it takes the place of the rest while the host peeks. */
  .notes.isPeeking {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    .live {
      display: none;
    }
  }
  @container (width > 40rem) {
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
    .clock {
      zoom: 0.6;
    }
    .isPeeking .peek {
      flex-direction: row;
      gap: 1rem;
      align-items: center;
    }
  }
</style>
