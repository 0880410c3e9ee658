<!-- One question, at whichever phase the host has brought it to. -->
<script lang="ts">
  import type { TimerReading } from '../../../../contract/hosting';
  import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
  import type { Prize } from '../../../../engine/prize';
  import type { Response } from '../../../../engine/questions/kinds/table';
  import Temporary from '../../../board/Temporary.svelte';
  import type { Presentation } from '../../../board/presentation';
  import Fitted from '../../../controls/Fitted.svelte';
  import QuestionPicture from '../../../controls/QuestionPicture.svelte';
  import Choices from './Choices.svelte';
  import Countdown from './Countdown.svelte';
  import type { HostInput } from '../host-input';
  import Prose from '../../../words/Prose.svelte';
  import { t } from '../../../words/words.svelte';
  import ResponseInput from '../../../shows/millionaire/board/ResponseInput.svelte';
  import AudienceVote from '../../../shows/millionaire/board/AudienceVote.svelte';
  import { withDiagramOf } from '../../../shows/millionaire/board/illustration';
  import { NET_MS } from '../../../shows/millionaire/board/ladder-progress';
  import QuestionPanel from '../../../shows/millionaire/board/QuestionPanel.svelte';
  import QuestionPlate from '../../../shows/millionaire/board/QuestionPlate.svelte';
  import PicturedQuestion from '../../../shows/millionaire/board/PicturedQuestion.svelte';
  import type { InputRoom } from '../../../shows/millionaire/board/kinds/kind-ui';
  import { kindUiOf } from '../../../shows/millionaire/board/kinds/table';
  import SafetyNet from '../../../shows/millionaire/board/SafetyNet.svelte';
  import Working from '../../../shows/millionaire/board/working/Working.svelte';

  interface Props {
    scene: QuizScene;
    /** The contestant's response, in the hot seat. */
    answer?: Response | null;
    /** Whether the audience is voting from phones. */
    isVoting: boolean;
    /** The prize of a safety net that the contestant has just reached. */
    net: Prize | null;
    timer: TimerReading | null;
    presentation: Presentation;
    host?: HostInput;
  }
  const { scene, answer, isVoting, net, timer, presentation, host }: Props = $props();
  const { question, phase } = $derived(scene);
  const explained = $derived(phase === 'working' && 'answer' in question ? question : null);
  const isIllustrated = $derived(Boolean(question.picture ?? question.diagram));
  const audience = $derived(question.help.audience ?? (isVoting ? question.choices.map(() => 0) : null));

  /** The clock stands beside the text, so the text's column must be at least this wide, in rem. */
  const NARROWEST_WITH_CLOCK = 31;
  const NUMBER_WITHOUT_PAD: InputRoom = { height: 6.8, narrowest: NARROWEST_WITH_CLOCK };
  const inputRoom = $derived.by(() => {
    if (question.kind === 'number' && !(host && answer !== undefined)) return NUMBER_WITHOUT_PAD;
    const { height, narrowest } = kindUiOf(question).roomFor(question);
    return { height, narrowest: Math.max(narrowest, NARROWEST_WITH_CLOCK) };
  });
</script>

{#snippet countdown()}
  {#if timer}<Countdown {timer} {presentation} />{/if}
{/snippet}

{#snippet asking(hasColumn: boolean)}
  {const Panel = $derived(hasColumn || explained?.working ? QuestionPlate : QuestionPanel)}
  <div class="asking">
    <Panel {question} />
    {#if audience && !explained}<AudienceVote {audience} />{/if}
    {#if !isIllustrated}{@render countdown()}{/if}
    {#if net && !presentation.isQuick}
      <Temporary ms={NET_MS}><SafetyNet unit={scene.unit} prize={net} /></Temporary>
    {/if}
  </div>
{/snippet}

{#snippet asked(hasColumn: boolean)}
  {@render asking(hasColumn)}
  {#if explained?.working}
    <ResponseInput {question} isSmall />
    <Working working={withDiagramOf(question, explained.working)} />
  {:else if explained}
    <div class="only"><ResponseInput {question} isAnswerOnly /></div>
    <section class="panel why" aria-label={t('editor.explanation')}>
      <Fitted largest={2.4}><Prose text={explained.explanation ?? ''} /></Fitted>
    </section>
  {:else}
    <div class="choices">
      <Choices {scene} {answer} isNarrow={hasColumn} {host} />
    </div>
  {/if}
{/snippet}

{#if isIllustrated && !explained}
  <div class="pictured" data-repeats>
    <PicturedQuestion {question} {inputRoom}>
      {#snippet children(hasColumn)}
        <div class={['timed', { hasColumn }]}>
          {@render asked(hasColumn)}
          {#if timer}<div class="clock">{@render countdown()}</div>{/if}
        </div>
      {/snippet}
    </PicturedQuestion>
  </div>
{:else if question.picture}
  <div class="illustrated">
    <QuestionPicture picture={question.picture} hasKey />
    <div class="floor explained">{@render asked(true)}</div>
  </div>
{:else}
  <div class={['floor', { explained, worked: explained?.working }]} data-repeats>{@render asked(false)}</div>
{/if}

<style>
  .floor {
    display: grid;
    grid-template: minmax(0, 20rem) auto / minmax(0, 1fr);
    gap: 0.7rem;
    align-content: center;
  }
  .explained {
    --plate-point: 1.6rem;
    grid-template-rows: minmax(0, 1fr) auto minmax(0, 1.4fr);
    gap: 0.5rem;
  }
  .worked {
    grid-template-rows: 5.4rem auto minmax(0, 1fr);
  }
  .asking {
    position: relative;
    display: flex;
    gap: 1rem;
  }
  /* The space for the choices is kept while they are hidden, so that the question does not move when they appear. */
  .floor .choices {
    min-height: 10.7rem;
  }
  .pictured,
  .illustrated {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .illustrated {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.8rem;
  }
  /* The clock never takes a picture's room. It stands beside the text in a column, and otherwise beside the input. */
  .timed {
    display: grid;
    grid-row: 1 / -1;
    grid-template: 'asking asking' minmax(0, 1fr) 'choices clock' auto / minmax(0, 1fr) auto;
    row-gap: 0.7rem;

    &.hasColumn {
      grid-template-areas: 'asking clock' 'choices choices';
    }
    .asking {
      grid-area: asking;
    }
    .choices {
      grid-area: choices;
      align-self: center;
    }
  }
  .clock {
    display: flex;
    grid-area: clock;
    margin-left: 1rem;
    zoom: 0.8;
  }
  .only :global(.answers) {
    grid-template-columns: minmax(0, 1fr);
  }
  .why {
    display: flex;
    padding: 0.4rem 1.4rem;
    text-align: center;
    animation: rise 0.35s var(--ease);
  }
</style>
