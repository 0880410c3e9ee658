<!-- Ask the Audience in a hosted show. The host counts the hands in the room, and types a number for each choice. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { QuizScene } from '../../../engine/hosting/modes/quiz';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import { say, t } from '../../words/words.svelte';
  import { MOST_VOTES } from '../../../engine/hosting/limits';
  import type { ConsoleController } from './controller.svelte';

  const { controller, question }: { controller: ConsoleController; question: QuizScene['question'] } =
    $props();
  const draft = untrack(() =>
    keptDraft<Record<string, string>>(`hands/${controller.hosted.id}/${question.number}`, {}),
  );
  const { typed } = draft;
  let problem: Message | null = $state.raw(null);
  const open = $derived(question.choices.filter(({ letter }) => !question.help.removed.includes(letter)));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const votes = question.choices.map(({ letter }) => Number(typed[letter]?.normalize('NFKC') ?? 0));
    problem = votes.every((count) => Number.isInteger(count) && count >= 0 && count <= MOST_VOTES)
      ? await controller.enqueue(() => controller.send({ kind: 'audience', votes }))
      : { id: 'hands.invalid', values: { most: MOST_VOTES } };
    if (problem) return;
    draft.forget();
    app.closeDialog();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('hands.title')} width={32}>
  <form class="stack" {onsubmit}>
    <p class="muted">{t(controller.hosted.room.hasPhones ? 'vote.handsAbout' : 'hands.about')}</p>
    <div class="row">
      {#each open as { letter }, index (letter)}
        <label>
          <strong aria-hidden="true">{letter}</strong>
          <input
            type="text"
            inputmode="numeric"
            autocomplete="off"
            maxlength="20"
            placeholder="0"
            aria-label={t('hands.for', { letter })}
            data-default-focus={index === 0 || undefined}
            bind:value={typed[letter]}
            oninput={() => (problem = null)}
          />
        </label>
      {/each}
    </div>
    {#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
    <button class="button primary large">{t('hands.show')}</button>
  </form>
</Dialog>

<style>
  form {
    margin-top: -0.5rem;
  }
  label,
  input {
    flex: 1;
    font-size: 1.6rem;
    text-align: center;
  }
</style>
