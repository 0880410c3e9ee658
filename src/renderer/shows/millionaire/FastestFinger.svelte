<!-- A Fastest Finger question for one player, on Millionaire's own plate and input. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { onMount, untrack } from 'svelte';
  import { focusDefault } from '../../input/focus';
  import { shortcutOf } from '../../input/guards';
  import { app } from '../../state/app.svelte';
  import { readerFor } from '../../state/read-aloud';
  import { t } from '../../words/words.svelte';
  import type { FastestFingerProps } from '../show-ui';
  import { orderUi } from './board/kinds/order-ui';
  import QuestionPlate from './board/QuestionPlate.svelte';
  import ResponseInput from './board/ResponseInput.svelte';

  const { question, audience, onanswer, children }: FastestFingerProps = $props();
  let draft = $state('');
  const isComplete = $derived(draft.length === question.choices.length);
  const asked = $derived(question.wording ?? question.text);

  untrack(() => readerFor({ audience, kind: 'random', pack: null })).readWhileShown(() => ({
    lines: [asked],
  }));

  onMount(() => {
    app.announce(asked, ...(question.kind === 'order' ? orderUi.inputAloud(question) : []));
    app.setTension(2);
    return () => app.setTension(null);
  });

  function setDraft(changed: string): void {
    draft = changed;
    app.cue('select');
  }

  function lockIn(): void {
    app.cue('lock');
    onanswer(draft);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = app.isCovered ? null : shortcutOf(event);
    const letter = question.choices.find((choice) => choice.letter.toLowerCase() === key)?.letter;
    if (letter && !draft.includes(letter)) {
      setDraft(draft + letter);
      focusDefault();
    } else if (key === 'backspace') setDraft(draft.slice(0, -1));
    else if (key === 'enter' && isComplete && !(event.target instanceof HTMLButtonElement)) lockIn();
  }
</script>

<svelte:document {onkeydown} />

<div class="finger">
  {@render children()}
  <div class="asked"><QuestionPlate {question} /></div>
  <ResponseInput {question} {draft} ondraft={setDraft} />
  <div class="row instruction">
    <p tabindex="-1" data-default-focus>{t('order.prompt')}</p>
    <button class="button primary large" disabled={!isComplete} onclick={lockIn}>
      <Lock />{t('question.finalAnswer')}
    </button>
  </div>
</div>

<style>
  .finger {
    display: grid;
    grid-template: auto 8rem auto auto / minmax(0, 62rem);
    place-content: space-evenly center;
  }
  .asked {
    display: flex;
  }
  .instruction {
    gap: 1.4rem;
    justify-content: center;
    font-size: 1.4rem;
    font-weight: 550;

    p {
      outline-color: transparent;
    }
  }
</style>
