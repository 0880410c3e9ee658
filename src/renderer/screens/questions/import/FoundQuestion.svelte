<!--
  One question in the preview. Clicking a choice ticks it as the right answer, and the text can be corrected in place.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { letterAt } from '../../../../engine/questions/packs/pack';
  import type { Correction, PreviewQuestion } from '../../../../contract/packs';
  import { flagOf } from '../../../../messages/question-flag';
  import { say, t } from '../../../words/words.svelte';
  import Thumbnail from '../../../controls/Thumbnail.svelte';
  import FoundAnswer from './FoundAnswer.svelte';
  import Excerpt from './Excerpt.svelte';
  import CorrectionForm from './CorrectionForm.svelte';

  interface Props {
    question: PreviewQuestion;
    /** Only the current question can be reached with Tab. The arrow keys reach the others. */
    isCurrent: boolean;
    oncorrect: (change: Partial<Correction>) => void;
  }
  const { question, isCurrent, oncorrect }: Props = $props();
  const { index, kind, text, picture, needsPicture, choices, right, explanation, whyUnticked } =
    $derived(question);
  const flag = $derived(flagOf(question));
  const tabindex = $derived(isCurrent ? 0 : -1);
  const correctLabel = $derived(t('packImport.mend', { number: index + 1 }));
  const longest = $derived(Math.max(0, ...choices.map(({ length }) => length)));
  let isCorrecting = $state(false);
  let row: HTMLElement | undefined = $state();

  function stopCorrecting(): void {
    isCorrecting = false;
    row?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it takes the keys that tick its choices) -->
<li bind:this={row} class={{ unticked: right === null }} data-index={index} {tabindex}>
  <span>{index + 1}</span>
  {#if isCorrecting}
    <CorrectionForm {question} {oncorrect} ondone={stopCorrecting} />
  {:else}
    <div>
      <p class="asked"><Excerpt {text} /></p>
      {#if picture}<Thumbnail {picture} />{/if}
      {#if kind}<FoundAnswer {question} {kind} />{:else}
        <p class={['choices', { isShort: longest * choices.length <= 40, isLong: longest > 80 }]}>
          {#each choices as choice, place (place)}
            <button
              {tabindex}
              aria-pressed={place === right}
              data-repeats
              onclick={() => oncorrect({ right: place })}
            >
              <span class="letter" translate="no">{letterAt(place)}</span>
              <Excerpt text={choice} />
              {#if place === right}<Check strokeWidth={3} />{/if}
            </button>
          {/each}
        </p>
      {/if}
      {#if right === null && choices.length > 0}
        <p class="wanted">
          {#if whyUnticked}{say(whyUnticked)}{/if}
          {t('packImport.noTick')}
        </p>
      {/if}
      {#if explanation}<p class="muted"><Excerpt text={explanation} /></p>{/if}
      {#if flag}<p class="wanted">{say(flag)}</p>{/if}
      {#if needsPicture !== undefined && !picture}
        <label class="row">
          <input
            type="checkbox"
            {tabindex}
            checked={!needsPicture}
            onchange={() => oncorrect({ needsPicture: !needsPicture })}
          />
          {t('editor.picture.none')}
        </label>
      {/if}
    </div>
    <button
      class="button round quiet"
      {tabindex}
      aria-label={correctLabel}
      title={correctLabel}
      onclick={() => (isCorrecting = true)}
    >
      <Pencil />
    </button>
  {/if}
</li>

<style>
  li {
    --thumbnail-height: 5rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.6rem;
    align-items: start;
    padding: 0.6rem 0.3rem 0.6rem 0.6rem;
    border-radius: var(--radius);
    outline-offset: -0.18rem;
    scroll-margin: 5rem;

    &:focus-within {
      background: var(--veil);
    }
    > span {
      min-width: 1.8rem;
      padding: 0 0.35rem;
      border-radius: 1rem;
      background: var(--raised);
      font-size: 1rem;
      font-weight: 650;
      line-height: 1.8rem;
      text-align: center;
    }
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }
  label {
    gap: 0.5rem;
    justify-self: start;
    min-height: 24px;
    cursor: pointer;
  }
  input {
    width: 1.3rem;
    height: 1.3rem;
    margin: 0;
  }
  .asked {
    font-size: 1.2rem;
    font-weight: 600;
  }
  /* Choices stand two abreast, as they do on the board. Short ones share a line, and long ones take a line each. */
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem;

    button {
      display: flex;
      gap: 0.45rem;
      align-items: center;
      min-height: max(24px, 2.4rem);
      padding: 0.25rem 0.7rem;
      border: var(--hairline) solid var(--line);
      border-radius: 1.2rem;
      background: var(--veil);
      text-align: start;
      outline-offset: 0;
    }
    button:hover {
      background: var(--veil-strong);
    }
    button[aria-pressed='true'] {
      border-color: var(--right);
      background: var(--right-fill);
    }
    button > :global(svg) {
      margin-inline-start: auto;
    }
  }
  .isShort {
    display: flex;
    flex-wrap: wrap;

    button {
      flex: 1;
      min-width: fit-content;
    }
  }
  .isLong {
    grid-template-columns: minmax(0, 1fr);
  }
  .unticked .choices button {
    border-color: var(--sky);
  }
  .letter {
    flex: none;
    font-weight: 650;
  }
  .letter:not([aria-pressed='true'] > *) {
    color: var(--accent);
  }
  .wanted {
    color: var(--sky);
    font-size: 1rem;
  }
</style>
