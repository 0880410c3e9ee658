<!-- Picks the Quiz's subjects. An empty list stands for all of them, and so does a list with every one ticked. -->
<script lang="ts">
  import Apple from '@lucide/svelte/icons/apple';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Earth from '@lucide/svelte/icons/earth';
  import Flask from '@lucide/svelte/icons/flask-conical';
  import Heart from '@lucide/svelte/icons/heart-pulse';
  import Landmark from '@lucide/svelte/icons/landmark';
  import Palette from '@lucide/svelte/icons/palette';
  import Paw from '@lucide/svelte/icons/paw-print';
  import Rocket from '@lucide/svelte/icons/rocket';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Ball from '@lucide/svelte/icons/volleyball';
  import { QUIZ_SUBJECTS, type QuizSubject } from '../../engine/questions/quiz/bank';
  import { t } from '../words/words.svelte';

  let { subjects = $bindable() }: { subjects: readonly QuizSubject[] } = $props();

  const ICONS: Record<QuizSubject, typeof Paw> = {
    nature: Paw,
    science: Flask,
    space: Rocket,
    body: Heart,
    geography: Earth,
    history: Landmark,
    food: Apple,
    sport: Ball,
    arts: Palette,
    stories: BookOpen,
  };

  function toggle(toggled: QuizSubject): void {
    const ticked = QUIZ_SUBJECTS.filter((subject) => subjects.includes(subject) !== (subject === toggled));
    subjects = ticked.length === QUIZ_SUBJECTS.length ? [] : ticked;
  }
</script>

<div class="subjects" role="group" aria-label={t('quiz.subjects')}>
  <label class="all">
    <input
      class="covering"
      type="checkbox"
      bind:checked={() => subjects.length === 0, () => (subjects = [])}
    />
    <Sparkles />
    {t('quiz.allSubjects')}
  </label>
  {#each QUIZ_SUBJECTS as subject (subject)}
    {const Icon = $derived(ICONS[subject])}
    <label class={subject}>
      <input
        class="covering"
        type="checkbox"
        bind:checked={() => subjects.includes(subject), () => toggle(subject)}
      />
      <Icon />
      {t(`quiz.subject.${subject}`)}
    </label>
  {/each}
</div>

<style>
  .subjects {
    display: grid;
    grid-template: 1fr 1fr / repeat(6, minmax(0, 1fr));
    gap: 0.4rem;
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    align-items: center;
    justify-content: center;
    min-height: 4.2rem;
    padding: 0.3rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 0.7rem;
    background: var(--veil);
    font-size: 1rem;
    font-weight: 550;
    line-height: 1.05;
    text-align: center;

    :global(svg) {
      width: 1.7rem;
      height: 1.7rem;
      color: oklch(0.84 0.13 var(--hue));
    }
    &:hover {
      background: var(--veil-strong);
    }
    &:has(:checked) {
      background: var(--light-fill);
      color: var(--ink);

      :global(svg) {
        color: oklch(0.45 0.14 var(--hue));
      }
      @media (forced-colors: active) {
        outline: 0.2rem solid Highlight;
      }
    }
  }
  .all {
    --hue: 85;
    grid-row: span 2;

    :global(svg) {
      width: 2.6rem;
      height: 2.6rem;
    }
  }
  .nature {
    --hue: 145;
  }
  .science {
    --hue: 190;
  }
  .space {
    --hue: 290;
  }
  .body {
    --hue: 5;
  }
  .geography {
    --hue: 235;
  }
  .history {
    --hue: 80;
  }
  .food {
    --hue: 30;
  }
  .sport {
    --hue: 120;
  }
  .arts {
    --hue: 335;
  }
  .stories {
    --hue: 60;
  }
</style>
