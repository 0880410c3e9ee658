<script lang="ts">
  import { untrack } from 'svelte';
  import type { QuizSubject } from '../../../engine/questions/quiz/bank';
  import Dialog from '../../controls/Dialog.svelte';
  import SubjectPicker from '../../pickers/SubjectPicker.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  interface Props {
    subjects: readonly QuizSubject[];
    onaccept: (subjects: QuizSubject[]) => void;
  }
  const { subjects, onaccept }: Props = $props();
  let ticked = $state.raw(untrack(() => subjects));

  function accept(): void {
    onaccept([...ticked]);
    app.closeDialog();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('quiz.subjects')} width={50}>
  <SubjectPicker bind:subjects={ticked} />
  <button class="button primary large" data-default-focus onclick={accept}>{t('editor.done')}</button>
</Dialog>
