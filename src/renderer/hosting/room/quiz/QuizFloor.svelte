<!-- One question, at whichever phase the host has brought it to. -->
<script lang="ts">
  import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
  import type { Prize } from '../../../../engine/prize';
  import type { Response } from '../../../../engine/questions/kinds/table';
  import Temporary from '../../../board/Temporary.svelte';
  import type { Presentation } from '../../../board/presentation';
  import Fitted from '../../../controls/Fitted.svelte';
  import Countdown from './Countdown.svelte';
  import type { HostInput } from '../host-input';
  import Prose from '../../../words/Prose.svelte';
  import { t } from '../../../words/words.svelte';
  import ResponseInput from '../../../shows/millionaire/board/ResponseInput.svelte';
  import AudienceVote from '../../../shows/millionaire/board/AudienceVote.svelte';
  import { NET_MS } from '../../../shows/millionaire/board/ladder-progress';
  import QuestionPanel from '../../../shows/millionaire/board/QuestionPanel.svelte';
  import SafetyNet from '../../../shows/millionaire/board/SafetyNet.svelte';
  import Working from '../../../shows/millionaire/board/working/Working.svelte';

  interface Props {
    scene: QuizScene;
    /** The contestant's response, in the hot seat. */
    answer?: Response | null;
    /** The prize of a safety net that the contestant has just reached. */
    net: Prize | null;
    clockMs: number;
    presentation: Presentation;
    host?: HostInput;
  }
  const { scene, answer, net, clockMs, presentation, host }: Props = $props();
  const { question, phase, clock } = $derived(scene);
  const explained = $derived(phase === 'working' && 'answer' in question ? question : null);
  const takesAnswers = $derived(host !== undefined && host.team !== null);
</script>

<div class={['floor', { explained, worked: explained?.working }]} data-repeats>
  <div class="asking">
    <QuestionPanel {question} />
    {#if question.help.audience && !explained}<AudienceVote audience={question.help.audience} />{/if}
    {#if clock}
      {#key clock.key}<Countdown seconds={clock.seconds} elapsedMs={clockMs} {presentation} />{/key}
    {/if}
    {#if net && !presentation.isQuick}
      <Temporary ms={NET_MS}><SafetyNet unit={scene.unit} prize={net} /></Temporary>
    {/if}
  </div>
  {#if explained?.working}
    <ResponseInput {question} isSmall />
    <Working working={explained.working} />
  {:else if explained}
    <div class="only"><ResponseInput {question} isAnswerOnly /></div>
    <section class="panel why" aria-label={t('editor.explanation')}>
      <Fitted largest={2.4}><Prose text={explained.explanation ?? ''} /></Fitted>
    </section>
  {:else}
    <div class="choices">
      {#if phase !== 'question'}
        <ResponseInput
          {question}
          selected={answer}
          locked={phase === 'locked' ? answer : null}
          onselect={takesAnswers ? (letter) => host?.enter(letter) : undefined}
        />
      {/if}
    </div>
  {/if}
</div>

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
  .choices {
    min-height: 10.7rem;

    > :global(*) {
      animation: rise 0.35s var(--ease);
    }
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
