<script lang="ts">
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import { app } from '../../state/app.svelte';
  import { tryStartGame } from '../../state/games.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import { t } from '../../words/words.svelte';

  const draft = keptDraft('code', { code: '' });
  let problem: Message | null = $state.raw(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await tryStartGame({ from: 'code', code: draft.typed.code });
    if (!problem) draft.forget();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('code.title')}>
  <p class="muted">{t('code.about')}</p>
  <form {onsubmit}>
    <Field
      label={t('code.label')}
      placeholder={t('code.shape')}
      isDefaultFocus
      bind:value={draft.typed.code}
      bind:problem
    >
      <button class="button primary">{t('action.play')}</button>
    </Field>
  </form>
</Dialog>
