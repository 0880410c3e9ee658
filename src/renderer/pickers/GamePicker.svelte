<!--
  Picks what to play at a show, and then how hard or on what. The pickers in this folder are shared by several screens.
  Unlike plain controls, they get their options from the app's state or from main.
-->
<script lang="ts">
  import type { VariantChoice } from '../../contract/replies';
  import type { QuizSubject } from '../../engine/questions/quiz/bank';
  import { variantName } from '../../messages/variant-name';
  import Disc from '../art/Disc.svelte';
  import Select from '../controls/Select.svelte';
  import Tiles from '../controls/Tiles.svelte';
  import { app } from '../state/app.svelte';
  import { packChoices } from '../words/names';
  import { t } from '../words/words.svelte';
  import { agesOf, kindsOf, pictureOfVariant } from './game-kinds';
  import SubjectPicker from './SubjectPicker.svelte';
  import TopicPicker from './TopicPicker.svelte';

  interface Props {
    choice: VariantChoice;
    /** Keeps one height for every kind of game, so that a dialog's tiles do not move from under the pointer. */
    isSteady: boolean;
  }
  let { choice = $bindable(), isSteady }: Props = $props();

  const { show, options } = $derived(choice.setup);
  const kinds = $derived(kindsOf(show, app.lobby));
  const kind = $derived(
    kinds.find(({ choices }) => choices.some(({ variant }) => variant === choice.variant)),
  );
  const hasSecondStep = $derived(kinds.some(({ choices }) => choices.length > 1));
  const quiz = $derived('subjects' in options ? options : null);
  /** What was last chosen in each kind, so that a look at another kind loses nothing. */
  const left: Record<string, VariantChoice> = {};

  function chooseKind(id: string): void {
    if (kind) left[kind.id] = choice;
    choice = left[id] ?? kinds.find((each) => each.id === id)?.usual ?? choice;
  }

  function chooseVariant(picked: string): void {
    const subjects = quiz?.subjects;
    choice = kind?.choices.find(({ variant }) => variant === picked) ?? choice;
    if (subjects) chooseSubjects(subjects);
  }

  function chooseSubjects(subjects: readonly QuizSubject[]): void {
    if (quiz)
      choice = { ...choice, setup: { show: 'millionaire', options: { ...quiz, subjects: [...subjects] } } };
  }

  /** An empty list is ignored, because a game needs at least one topic. */
  function chooseTopics(topics: readonly string[]): void {
    if (topics.length > 0)
      choice = {
        ...choice,
        setup: { show: 'millionaire', options: { mode: 'topics', topics: [...topics] } },
      };
  }

  function choosePack(id: string): void {
    choice = kind?.choices.find(({ pack }) => pack?.id === id) ?? choice;
  }
</script>

{#snippet about()}<p class="muted about">{t(`${choice.variant}.about`)}</p>{/snippet}

<Tiles
  label={t(`${show}.variants`)}
  size={hasSecondStep ? 'low' : 'large'}
  tiles={kinds.map(({ id, name, picture }) => ({ value: id, name, picture }))}
  bind:value={() => kind?.id ?? '', chooseKind}
/>
{#if !hasSecondStep}
  {@render about()}
{:else if kind}
  <div class={['stack step', { steady: isSteady }]}>
    {#if 'topics' in options}
      <TopicPicker bind:ticked={() => options.topics, chooseTopics} />
    {:else if kind.choices.length > 1 && !choice.pack}
      {#key kind.id}
        <Tiles
          label={t('options.howHard')}
          size={quiz ? 'low' : 'large'}
          tiles={kind.choices.map(({ variant }) => ({
            value: variant,
            name: variantName(variant),
            note: quiz ? { id: `${variant}.about` } : agesOf(variant),
            picture: pictureOfVariant(variant),
          }))}
          bind:value={() => choice.variant, chooseVariant}
        />
      {/key}
      {#if quiz}
        <SubjectPicker bind:subjects={() => quiz.subjects, chooseSubjects} />
      {:else}
        {@render about()}
      {/if}
    {:else}
      <div class="row showcase">
        <Disc picture={kind.picture} />
        <div class="stack">
          {#if choice.pack}
            <Select
              label={t('packs.which')}
              options={packChoices(kind.choices)}
              bind:value={() => choice.pack?.id ?? '', choosePack}
            />
          {/if}
          <p>{t(`${choice.variant}.about`)}</p>
        </div>
      </div>
    {/if}
  </div>
{/if}

<style>
  .step {
    gap: 0.7rem;
    justify-content: center;
  }
  .steady {
    min-height: 19rem;
  }
  .about {
    min-height: 2.6em;
    text-align: center;
  }
  .showcase {
    --art-size: 8rem;
    gap: 2.2rem;
    justify-content: center;

    .stack {
      width: 32rem;
    }
    p {
      font-size: 1.25rem;
    }
  }
</style>
