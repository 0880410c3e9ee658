<!-- A question, any help that the player was given, and the input for their response. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Phone from '@lucide/svelte/icons/phone';
  import type { Snippet } from 'svelte';
  import Fitted from '../../../controls/Fitted.svelte';
  import Maths from '../../../words/Maths.svelte';
  import Prose from '../../../words/Prose.svelte';
  import { t } from '../../../words/words.svelte';
  import AudienceVote from './AudienceVote.svelte';
  import type { InputProps } from './kinds/kind-ui';
  import QuestionPanel from './QuestionPanel.svelte';
  import ResponseInput from './ResponseInput.svelte';
  import Working from './working/Working.svelte';

  /** The children are drawn under the input, unless a working or an explanation takes that space. */
  const {
    explains,
    overQuestion,
    children,
    ...input
  }: InputProps & { explains: boolean; overQuestion?: Snippet; children?: Snippet } = $props();
  const { question } = $derived(input);
  const past = $derived(explains && 'answer' in question ? question : null);
  const working = $derived(past?.working);
  /** The help is hidden while a working is shown, because the working needs its space. */
  const { audience, friend } = $derived(working ? { audience: null, friend: null } : question.help);
  const hint = $derived(working ? null : question.miss?.hint);
</script>

<div class="asking">
  <QuestionPanel {question}>
    {#if hint}
      <p class="tip">
        <Lightbulb /> <span class="muted">{t('question.hintTitle')}</span>
        <Maths line={hint} />
      </p>
    {:else if friend}
      <p class="tip"><Phone /> <span class="muted">{t('aid.friendTitle')}</span> <Maths line={friend} /></p>
    {/if}
  </QuestionPanel>
  {#if audience}<AudienceVote {audience} />{/if}
  {@render overQuestion?.()}
</div>
<ResponseInput {...input} isSmall={Boolean(working)} />
{#if working}
  <Working {working} />
{:else if past?.explanation}
  <section class="panel why" aria-label={t('editor.explanation')}>
    <Fitted largest={1.4}><Prose text={past.explanation} /></Fitted>
  </section>
{:else}
  <div class="row">{@render children?.()}</div>
{/if}

<style>
  .asking {
    position: relative;
    display: flex;
    gap: 1rem;
  }
  .tip {
    margin-bottom: 0.7rem;
    font-size: 1.55rem;
    line-height: 1.15;
    font-weight: 550;
    animation: rise 0.35s var(--ease);

    :global(svg) {
      vertical-align: -0.2em;
    }
  }
  .why {
    display: flex;
    padding: 0.2rem 1.2rem;
    text-align: center;
    animation: rise 0.35s var(--ease);
  }
</style>
