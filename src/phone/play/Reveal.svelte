<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import type { PhoneQuestion, SeatedView } from '../../contract/phones';
  import { arrive } from '../parts/arrive';
  import { lengthOf } from '../parts/length';
  import Markup from '../parts/Markup.svelte';
  import { t } from '../words/words.svelte';
  import Amount from './Amount.svelte';
  import Letter from './Letter.svelte';
  import Medal from './Medal.svelte';
  import Standing from './Standing.svelte';
  import { verdictOf } from './verdict';

  interface Props {
    view: SeatedView;
    question: PhoneQuestion;
    solution: NonNullable<PhoneQuestion['solution']>;
  }
  const { view, question, solution }: Props = $props();
  const ICONS = { right: Check, wrong: X, none: Hourglass, void: Ban, shown: Lightbulb };
  const verdict = $derived(verdictOf(view));
  const own = $derived(view.response === 'none' || view.response === solution.answer ? null : view.response);
  const textsOf = (letters: string): string =>
    [...letters]
      .map((given) => question.choices.find(({ letter }) => letter === given)?.text)
      .map((text) => `<span class="thing">${text}</span>`)
      .join(' → ');
</script>

<div class="halves">
  <div class={['stack', 'verdict', verdict]}>
    {#key verdict}
      <Medal icon={ICONS[verdict]} tone={verdict === 'right' || verdict === 'wrong' ? verdict : 'plain'} />
      <h1 {@attach arrive}>{t(`verdict.${verdict}`)}</h1>
    {/key}
    <Standing {view} />
  </div>
  <div class="stack solution">
    <p class="asked"><Markup html={question.text} /></p>
    <div class={['plate', 'answer', { isShort: lengthOf(solution.text) <= 14 }]}>
      <h2>{t('answer.right')}</h2>
      <p>
        {#if question.kind === 'choice'}<Letter letter={solution.answer} />{/if}
        <Markup html={solution.text} />
      </p>
    </div>
    {#if own}
      <p class="own">
        <span class="muted">{t('answer.yours')}</span>
        {#if question.kind === 'choice'}<Letter letter={own} />{/if}
        <strong>
          {#if question.kind === 'number'}<Amount numeral={own} unit={question.unit} />{:else}<Markup
              html={textsOf(own)}
            />{/if}
        </strong>
      </p>
    {/if}
    {#if solution.working.length > 0}
      <section>
        <h2>{t('answer.working')}</h2>
        {#each solution.working as line, index (index)}<p><Markup html={line} /></p>{/each}
      </section>
    {/if}
  </div>
</div>

<style>
  .halves {
    --rows: auto auto;
    --medal: 4.2rem;
    align-content: space-evenly;
    align-items: center;
  }
  .stack {
    gap: 0.5rem;
  }
  .right {
    --medal: clamp(5rem, 16vh, 8rem);

    h1 {
      font-size: 2.4rem;
      animation: pop 0.5s 0.1s var(--ease) backwards;
    }
  }
  /* Beside a long working, the verdict is in the middle of the first screen. */
  @media (min-aspect-ratio: 5/4) {
    .verdict {
      align-self: start;
      min-height: calc(100vh - 6rem);
    }
  }
  .solution {
    align-items: stretch;
    animation: rise 0.4s 0.4s var(--ease) backwards;
  }
  .asked {
    font-size: 1.1rem;
    font-weight: 600;
  }
  h2 {
    font-size: 0.85rem;
    font-weight: 600;
  }
  .answer {
    --edge: var(--right);
    --fill: var(--right-fill);
    padding: 0.45rem 1.4rem 0.55rem;

    p {
      display: flex;
      gap: 0.5rem;
      align-items: center;
      justify-content: center;
      font-size: 1.15rem;
      font-weight: 800;
    }
    &.isShort p {
      font-size: 1.8rem;
    }
  }
  .own {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.5rem;
    align-items: center;
    justify-content: center;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.6rem 0.9rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 1.1rem;

    h2 {
      color: var(--sky);
    }
    :global(.diagram) {
      max-height: 12rem;
    }
  }
</style>
