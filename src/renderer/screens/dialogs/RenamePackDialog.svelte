<script lang="ts">
  import { untrack } from 'svelte';
  import type { PackSummary } from '../../../contract/packs';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import { app } from '../../state/app.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import { t } from '../../words/words.svelte';

  const { pack }: { pack: PackSummary } = $props();
  const draft = untrack(() => keptDraft(`pack/${pack.id}`, { title: pack.title }));
  let problem: Message | null = $state.raw(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { title } = draft.typed;
    if (!title.trim()) return void (problem = { id: 'name.empty' });
    const packId = pack.id;
    await app.accept(window.api.call('editPack', { packId, title }));
    draft.forget();
    await app.go({ name: 'questions', packId });
  }
</script>

<Dialog onclose={app.closeDialog} title={t('packs.renameTitle')} width={38}>
  <form {onsubmit}>
    <Field label={t('packs.titleField')} isDefaultFocus bind:value={draft.typed.title} bind:problem>
      <button class="button primary">{t('players.save')}</button>
    </Field>
  </form>
</Dialog>
