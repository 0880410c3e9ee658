<!-- A question's choices or its pad, once the host has shown them. On the console they take the response. -->
<script lang="ts">
  import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
  import type { Response } from '../../../../engine/questions/kinds/table';
  import ResponseInput from '../../../shows/millionaire/board/ResponseInput.svelte';
  import type { HostInput } from '../host-input';

  interface Props {
    scene: QuizScene;
    /** The contestant's response, in the hot seat. */
    answer?: Response | null;
    isNarrow?: boolean;
    host?: HostInput;
  }
  const { scene, answer, isNarrow = false, host }: Props = $props();
  const { question, phase } = $derived(scene);
  const takesAnswers = $derived(host !== undefined && host.team !== null);
  /** The host enters a contestant's number or order on the board. Teams are marked instead, so they get no pad. */
  const takesDraft = $derived(takesAnswers && answer !== undefined);
  const draft = $derived(host?.draft ?? null);
</script>

{#if phase !== 'question'}
  <div>
    <ResponseInput
      {question}
      {isNarrow}
      selected={draft === null ? answer : null}
      locked={phase === 'locked' ? answer : null}
      onselect={takesAnswers ? (letter) => host?.enter(letter) : undefined}
      draft={draft ?? ''}
      ondraft={takesDraft ? (changed) => host?.setDraft(changed) : undefined}
    />
  </div>
{/if}

<style>
  div {
    animation: rise 0.35s var(--ease);
  }
</style>
