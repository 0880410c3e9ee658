<!-- The question, with any help that was given, and its answers. -->
<script lang="ts">
  import Phone from '@lucide/svelte/icons/phone';
  import type { ComponentProps, Snippet } from 'svelte';
  import Bars from '../controls/Bars.svelte';
  import Answers from './Answers.svelte';
  import QuestionPlate from './QuestionPlate.svelte';
  import { LETTERS } from './words';

  /** The children stand under the answers until there is an explanation to show there. */
  const {
    explains,
    children,
    ...answers
  }: ComponentProps<typeof Answers> & { explains: boolean; children?: Snippet } = $props();
  const { question } = $derived(answers);
  const { audience, friend } = $derived(question.help);
  const explanation = $derived(explains && 'answer' in question ? question.explanation : null);
</script>

<div class="asking">
  <QuestionPlate {question}>
    {#if friend}<p class="friend"><Phone /> <span class="muted">Your friend says:</span> {friend}</p>{/if}
  </QuestionPlate>
  {#if audience}
    <div class="panel audience">
      <h3 class="eyebrow">Audience</h3>
      <Bars
        label="The audience’s vote"
        bars={LETTERS.map((name, slot) => ({ name, share: (audience[slot] ?? 0) / 100 }))}
      />
    </div>
  {/if}
</div>
<Answers {...answers} />
{#if explanation}
  <section class="panel working" aria-label="How to work it out">
    <h3 class="eyebrow">How to work it out</h3>
    <p>
      <!-- In steps, so that a long line breaks only before an equals sign. -->
      {#each explanation.split(/(?= = )/) as step, index (index)}<span>{step}</span>{/each}
    </p>
  </section>
{:else}
  <div class="row">{@render children?.()}</div>
{/if}

<style>
  .asking {
    display: flex;
    gap: 1rem;
  }
  .friend {
    margin-top: 0.5rem;
    font-size: 1.35rem;
    font-weight: 550;
    animation: rise 0.35s var(--ease);

    :global(svg) {
      vertical-align: -0.2em;
    }
  }
  .audience {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    width: 12.5rem;
    padding: 0.8rem;
    text-align: center;
    animation: pop 0.25s var(--ease);
  }
  .working {
    display: grid;
    place-content: center;
    padding: 0 1.2rem;
    text-align: center;
    animation: rise 0.35s var(--ease);

    p {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      font-size: 1.4rem;
      white-space: pre;
      font-weight: 550;
    }
  }
</style>
