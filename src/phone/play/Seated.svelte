<!-- Chooses the one thing that a seated phone shows. -->
<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import type { PhoneView, SeatedView } from '../../contract/phones';
  import type { SeatResponse } from '../link/kept';
  import type { LinkState } from '../link/link';
  import { arrive } from '../parts/arrive';
  import { buzz } from '../parts/buzz';
  import Notice from '../parts/Notice.svelte';
  import { t } from '../words/words.svelte';
  import Cases from './Cases.svelte';
  import Choices from './Choices.svelte';
  import Clock from './Clock.svelte';
  import Decision from './Decision.svelte';
  import NumberPad from './NumberPad.svelte';
  import Order from './Order.svelte';
  import Question from './Question.svelte';
  import Reveal from './Reveal.svelte';
  import Standing from './Standing.svelte';
  import Won from './Won.svelte';

  interface Props {
    view: PhoneView & SeatedView;
    now: LinkState;
    respond: (response: SeatResponse) => void;
    isEditing: boolean;
  }
  let { view, now, respond, isEditing = $bindable() }: Props = $props();

  const { prompt, question, stage, offer, clock, seat } = $derived(view);
  const kind = $derived(prompt?.kind);
  const isOpen = $derived(prompt?.isOpen ?? false);
  const promptId = $derived(prompt?.id);
  const input = $derived({
    isOpen,
    response: now.given?.response ?? null,
    respond(response: SeatResponse): void {
      buzz('tap');
      respond(response);
    },
  });
  const questionTitle = $derived.by(() => {
    if (kind === 'audience') return t('prompt.audience');
    if (!question?.number) return t('prompt.fastest-finger');
    return t(view.isInHotSeat ? 'prompt.hot-seat' : 'prompt.question', { number: question.number });
  });

  $effect(() => {
    if (promptId && isOpen) buzz('turn');
    isEditing = false;
  });
</script>

{#snippet countdown()}
  {#if clock}<Clock {clock} since={now.viewAt} />{/if}
{/snippet}

{#if !prompt && stage === 'lobby'}
  <Notice {seat} title={t('lobby.title')} hint={t('lobby.hint')} />
{:else if !prompt && stage === 'late'}
  <Notice {seat} title={t('lobby.title')} hint={t(view.show === 'deal' ? 'late.dealHint' : 'late.hint')} />
{:else if prompt && kind === 'case'}
  {#key promptId}<Cases options={prompt.options} {...input}>{@render countdown()}</Cases>{/key}
{:else if kind === 'offer' || kind === 'swap'}
  {#key promptId}<Decision {kind} {offer} {...input}>{@render countdown()}</Decision>{/key}
{:else if kind === 'estimate' || kind === 'tie-break'}
  {#key promptId}
    <div class="halves">
      <div class="stack">
        {@render countdown()}
        <h1 class="plate" {@attach arrive}>{t(`prompt.${kind}`)}</h1>
      </div>
      <NumberPad unit={null} {...input} bind:isEditing />
    </div>
  {/key}
{:else if question?.solution}
  <Reveal {view} {question} solution={question.solution} />
{:else if question}
  {const hasInput = $derived(question.kind === 'number' ? prompt !== null : question.choices.length > 0)}
  <div
    class={hasInput
      ? ['halves', 'asking', { isIllustrated: question.picture ?? question.diagram }]
      : 'reading'}
  >
    <Question
      {question}
      title={questionTitle}
      token={now.token}
      isLive={now.status === 'live'}
      isAlone={!hasInput}
    >
      {@render countdown()}
    </Question>
    {#key promptId}
      {#if hasInput && question.kind === 'number'}
        <NumberPad unit={question.unit} {...input} bind:isEditing />
      {:else if hasInput && question.kind === 'order'}
        <Order things={question.choices} first={question.first} {...input} bind:isEditing />
      {:else if hasInput}
        <Choices choices={question.choices} {...input} />
      {/if}
    {/key}
  </div>
{:else if view.show === 'deal' && view.prize}
  <Won prize={view.prize} />
{:else}
  <Notice
    icon={Tv}
    title={t('watch.title')}
    hint={t(stage === 'playing' ? 'watch.playing' : 'watch.watching')}
  >
    {#if offer}<p>{t('prompt.offer')} <bdi class="money">{offer}</bdi></p>{/if}
    <Standing {view} />
  </Notice>
{/if}

<style>
  .halves {
    --rows: minmax(min-content, 2fr) minmax(min-content, 3fr);
  }
  /* Room to spare goes mostly to the buttons, or to a picture if there is one. */
  @media not all and (min-aspect-ratio: 5/4) {
    .asking {
      display: flex;
      flex-direction: column;

      > :global(:first-child) {
        flex-grow: 2;
      }
      > :global(:last-child) {
        flex-grow: 3;
      }
      &.isIllustrated > :global(:first-child) {
        flex-grow: 5;
      }
    }
  }
  .reading {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  h1 {
    --point: 1.6rem;
    display: grid;
    flex: 1;
    place-items: center;
    width: 100%;
    padding: 0.8rem 1.8rem;
    font-size: 1.5rem;
  }
</style>
