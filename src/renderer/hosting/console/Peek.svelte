<!-- The answer to the question on screen. Until the reveal it is behind a button, in case a pupil walks past. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Fitted from '../../controls/Fitted.svelte';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';
  import { t } from '../../words/words.svelte';
  import AnswerLine from './AnswerLine.svelte';
  import type { ConsoleController } from './controller.svelte';
  import { HOST_KEYS } from './host-keys';

  const { controller }: { controller: ConsoleController } = $props();
  const { room, secrets } = $derived(controller.hosted);
  const question = $derived('question' in room.scene ? room.scene.question : null);
  const peek = $derived(secrets?.peek);
</script>

{#if question && peek}
  <button
    class="button"
    aria-keyshortcuts={HOST_KEYS.peek}
    onclick={() => controller.togglePeek()}
    onmousedown={(event) => event.preventDefault()}
  >
    {#if controller.isPeeking}<EyeOff />{t('console.hideAnswer')}{:else}<Eye />{t('console.peek')}{/if}<kbd
      aria-hidden="true"
    >
      {HOST_KEYS.peek}
    </kbd>
  </button>
  {#if controller.isPeeking}
    <Fitted largest={1.3}>
      <AnswerLine {question} answer={peek.answer} text={peek.text} />
      {#each peek.working ? [peek.working.method, ...peek.working.lines] : [] as line, index (index)}
        <span class="line"><Maths {line} /></span>
      {/each}
      {#if peek.explanation}<Prose text={peek.explanation} />{/if}
    </Fitted>
  {/if}
{:else if question && 'answer' in question && room.isIndividual && !room.podium && !room.tieBreak}
  <Fitted largest={2}><AnswerLine {question} answer={question.answer} /></Fitted>
{/if}

<style>
  .button {
    padding: 0 0.5em;
    font-size: 1rem;
  }
  .line {
    display: block;
    margin-top: 0.2em;
  }
</style>
