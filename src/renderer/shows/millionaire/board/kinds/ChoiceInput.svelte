<!-- The input for multiple choice: one button for each choice. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import X from '@lucide/svelte/icons/x';
  import type { Letter } from '../../../../../engine/questions/question';
  import { mathsPartsOf } from '../../../../../messages/maths-parts';
  import type { Value } from '../../../../../messages/message';
  import Fitted from '../../../../controls/Fitted.svelte';
  import Maths from '../../../../words/Maths.svelte';
  import Prose from '../../../../words/Prose.svelte';
  import { t } from '../../../../words/words.svelte';
  import Lozenge from '../../../../art/Lozenge.svelte';
  import { spoken } from '../spoken';
  import type { InputProps } from './kind-ui';
  import { hasLongChoices } from './long-choices';

  const { question, selected, locked, isSmall, isNarrow, isAnswerOnly, onselect }: InputProps<'choice'> =
    $props();
  const choices = $derived(
    question.choices.filter(({ letter }) => !isAnswerOnly || lookOf(letter) === 'right'),
  );
  const hasFractions = $derived(
    question.isSum &&
      question.choices.some(({ text }) => mathsPartsOf(text).some((part) => 'bottom' in part)),
  );

  type Look = 'plain' | 'selected' | 'locked' | 'right' | 'wrong' | 'out';

  function lookOf(letter: Letter): Look {
    if (letter === question.miss?.letter) return 'wrong';
    if ('answer' in question)
      return letter === question.answer ? 'right' : letter === question.reply ? 'wrong' : 'out';
    if (question.help.removed.includes(letter)) return 'out';
    return letter === locked ? 'locked' : letter === selected ? 'selected' : 'plain';
  }

  function labelOf(letter: Letter, choice: Value, look: Look): string {
    const isSpoken = look === 'locked' || look === 'right' || look === 'wrong';
    return t(isSpoken ? `question.choice.${look}` : 'question.choice', { letter, choice });
  }
</script>

<div
  class={[
    'answers',
    {
      written: !question.isSum,
      long: hasLongChoices(choices),
      stacked: hasFractions,
      small: isSmall,
      narrow: isNarrow,
      pictured: question.picture ?? question.diagram,
    },
  ]}
  role="group"
  aria-label={t('question.answers')}
>
  {#each choices as { letter, text } (letter)}
    {const look = $derived(lookOf(letter))}
    {const isRemoved = $derived(question.help.removed.includes(letter))}
    <button
      class={['plate', look, { struck: isRemoved && !('answer' in question) }]}
      data-move={letter}
      aria-label={isRemoved
        ? t('question.choice.takenAway', { letter })
        : labelOf(letter, spoken(question, text), look)}
      aria-pressed={look === 'selected'}
      disabled={!onselect || look === 'out' || look === 'wrong' || 'answer' in question}
      onclick={() => onselect?.(letter)}
    >
      <Lozenge />
      <span class="letter">{letter}</span>
      {#if question.isSum || isRemoved}
        <span class="choice">
          {#if !isRemoved}<Maths line={text} />{/if}
        </span>
      {:else}
        <Fitted largest={hasLongChoices(choices) ? 1.45 : 1.9}><Prose {text} /></Fitted>
      {/if}
      <span class="mark">
        {#if look === 'right'}<Check strokeWidth={3.5} />{/if}
        {#if look === 'wrong'}<X strokeWidth={3.5} />{/if}
        {#if look === 'locked'}<Lock strokeWidth={2.5} />{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .answers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: var(--choice-height, 4.9rem);
    gap: var(--choice-gap, 0.9rem) 1.2rem;
  }
  button {
    --point: 1.9rem;
    position: relative;
    display: grid;
    grid-template-columns: 2.6rem 1fr 2.6rem;
    align-items: center;
    padding: 0 2.3rem;
    border-radius: 1rem;
    isolation: isolate;
  }
  .written button {
    grid-template: minmax(0, 1fr) / 1.7rem minmax(0, 1fr) 2rem;
    padding: 0.2rem 1.4rem 0.2rem 1.8rem;
    font-weight: 550;
  }
  .pictured {
    grid-auto-rows: 4rem;
    gap: 0.5rem 1.2rem;
  }
  .narrow {
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 3.7rem;
    gap: 0.4rem;
  }
  .long {
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 4.2rem;
    gap: 0.35rem;
  }
  /* With three choices, the last one is centred. */
  .answers:not(.long, .narrow) button:nth-child(3):last-child {
    translate: calc(50% + 0.6rem);
  }
  .letter {
    color: var(--accent);
    font-size: 1.6rem;
    font-weight: 650;
    text-align: left;
  }
  .choice {
    font-size: 2.6rem;
    line-height: 1;
    font-weight: 650;
  }
  /* A fraction is two lines high. Its answer grows, unless a picture needs the room. */
  .stacked:not(.small) {
    grid-auto-rows: 5.3rem;

    .choice {
      font-size: 2.4rem;
    }
    &:is(.pictured, .narrow) {
      grid-auto-rows: 4rem;

      .choice {
        font-size: 1.9rem;
      }
    }
  }
  .mark {
    display: flex;
    justify-content: end;
    font-size: 1.7rem;
    scale: var(--mark-scale, 1);
    transform-origin: right;
  }
  .small {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    grid-auto-rows: 3.7rem;
    gap: 0.5rem;

    button {
      --point: 1.1rem;
      grid-template-columns: 1.2rem 1fr 1.3rem;
      padding: 0 0.8rem 0 1.1rem;
    }
    .letter,
    .mark {
      font-size: 1.15rem;
    }
    .choice {
      font-size: 1.7rem;
    }
  }
  .plain:hover {
    --fill: linear-gradient(var(--hovered), var(--raised));
    --edge: #fff;
  }
  .out {
    opacity: var(--faded, 0.35);
  }
  /* 50:50 draws a line through each choice that it takes away, one after the other. */
  .struck {
    --after: 0s;
    animation: dim 0.3s calc(var(--after) + 0.25s) backwards;

    ~ .struck {
      --after: 0.35s;
    }
    &::after {
      position: absolute;
      inset: calc(50% - 0.12rem) 3.8rem;
      border-radius: 1rem;
      background: var(--text);
      content: '';
      transform-origin: left;
      animation: strike 0.25s var(--after) var(--ease) backwards;
    }
  }
  @keyframes dim {
    from {
      opacity: 1;
    }
  }
  @keyframes strike {
    from {
      transform: scaleX(0);
    }
  }
  :is(.selected, .locked, .right, .wrong) .letter {
    color: inherit;
  }
</style>
