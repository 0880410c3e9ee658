<!-- A question, any help that the player was given, and the input for their response. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Snippet } from 'svelte';
  import Fitted from '../../../controls/Fitted.svelte';
  import Maths from '../../../words/Maths.svelte';
  import Prose from '../../../words/Prose.svelte';
  import { say, t } from '../../../words/words.svelte';
  import AudienceVote from './AudienceVote.svelte';
  import { withDiagramOf } from './illustration';
  import type { InputProps } from './kinds/kind-ui';
  import { isBrief } from './picture-layout';
  import PicturedQuestion from './PicturedQuestion.svelte';
  import QuestionPanel from './QuestionPanel.svelte';
  import QuestionPlate from './QuestionPlate.svelte';
  import ResponseInput from './ResponseInput.svelte';
  import Friend from './studio/Friend.svelte';
  import { rewordedTip } from './words';
  import Working from './working/Working.svelte';

  /** The children are drawn under the input, unless a working or an explanation takes that space. */
  const {
    explains,
    isStaged = false,
    overQuestion,
    children,
    ...input
  }: InputProps & {
    explains: boolean;
    isStaged?: boolean;
    overQuestion?: Snippet;
    children?: Snippet;
  } = $props();
  const { question } = $derived(input);
  const past = $derived(explains && 'answer' in question ? question : null);
  const working = $derived(past?.working);
  /** The help is hidden while a working needs its space. A stage shows the friend, or else the vote. */
  const { audience, friend } = $derived.by(() => {
    const { help } = question;
    if (working) return { audience: null, friend: null };
    return isStaged ? { audience: help.friend && help.audience, friend: null } : help;
  });
  const hint = $derived(working ? null : question.miss?.hint);
</script>

{#snippet tip()}
  {#if hint}
    <p class="tip">
      <Lightbulb /> <span class="muted">{t('question.hintTitle')}</span>
      <Maths line={hint} />
    </p>
  {:else if friend}
    {const reworded = $derived(rewordedTip(question))}
    <p class={['tip', { small: question.picture ?? question.diagram, tiny: !isBrief(question.text) }]}>
      <Friend /> <span class="muted">{t('aid.friendTitle')}</span>
      {#if reworded}{say(reworded)}{:else}<Maths line={friend} />{/if}
    </p>
  {/if}
{/snippet}

{#snippet asked(hasColumn: boolean)}
  {const Panel = $derived(hasColumn || working ? QuestionPlate : QuestionPanel)}
  <div class="asking">
    <Panel {question}>{@render tip()}</Panel>
    {#if audience}<AudienceVote {audience} />{/if}
    {@render overQuestion?.()}
  </div>
  <ResponseInput {...input} isSmall={Boolean(working)} isNarrow={hasColumn} />
{/snippet}

{#if question.picture ?? (question.diagram && !working)}
  <PicturedQuestion {question} children={asked} />
{:else}
  {@render asked(false)}
{/if}
{#if working}
  <Working working={withDiagramOf(question, working)} />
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
    --portrait-size: 1.5em;
    margin-bottom: 0.7rem;
    font-size: 1.55rem;
    line-height: 1.15;
    font-weight: 550;
    animation: rise 0.35s var(--ease);

    :global(svg) {
      vertical-align: -0.2em;
    }
  }
  .small {
    margin-bottom: 0.3rem;
    font-size: 1.3rem;
  }
  /* A long question is set small, and the tip must not outgrow it. */
  .tiny {
    margin-bottom: 0.2rem;
    font-size: 1.15rem;
  }
  .why {
    display: flex;
    padding: 0.2rem 1.2rem;
    text-align: center;
    animation: rise 0.35s var(--ease);
  }
</style>
