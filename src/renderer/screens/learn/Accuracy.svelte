<!-- The player's accuracy at each operation: a bar for each day of play, and the latest day's score. -->
<script lang="ts">
  import type { DayTally, Progress } from '../../../engine/learning/progress';
  import { dayOf } from '../../../messages/figures';
  import { listOf, message, type Message } from '../../../messages/message';
  import { paint } from '../../art/paint';
  import { say, t } from '../../words/words.svelte';

  const { accuracy }: { accuracy: Progress['accuracy'] } = $props();
  /** Each operation has the colour of its topics on the path. */
  const PAINTS = {
    add: 'green',
    subtract: 'teal',
    multiply: 'orange',
    divide: 'pink',
    other: 'violet',
  } as const;
  const wordsFor = (id: 'progress.day' | 'progress.latest', { date, ...tally }: DayTally): Message =>
    message(id, { day: dayOf(date, 'time.shortDay'), ...tally });
</script>

<dl>
  {#each accuracy as { operation, days } (operation)}
    {const latest = $derived(days.at(-1))}
    {#if latest}
      <dt>{t(`operation.${operation}`)}</dt>
      <dd>
        <span
          class="bars"
          style:--paint={paint(PAINTS[operation])}
          role="img"
          aria-label={say(listOf(days.map((day) => wordsFor('progress.day', day))))}
        >
          {#each days as day (day.date)}
            <span title={say(wordsFor('progress.day', day))} style:--share={day.right / day.asked}></span>
          {/each}
        </span>
      </dd>
      <dd class="muted numeric">{say(wordsFor('progress.latest', latest))}</dd>
    {/if}
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.35rem 0.9rem;
    align-items: center;
  }
  dt {
    font-weight: 550;
  }
  .bars {
    display: flex;
    gap: 0.15rem;
    justify-content: end;
    height: 1.8rem;

    span {
      flex: 0 1 1.2rem;
      border-radius: 0.2rem;
      background: linear-gradient(0deg, var(--paint) calc(var(--share) * 100%), var(--veil-strong) 0);
      forced-color-adjust: none;
    }
  }
</style>
