<script lang="ts">
  import type { ClassListPreview } from '../../contract/classes';
  import type { Result } from '../../engine/result';
  import type { Message } from '../../messages/message';
  import Dialog from '../controls/Dialog.svelte';
  import DiscardDraftButton from '../controls/DiscardDraftButton.svelte';
  import Field from '../controls/Field.svelte';
  import { app } from '../state/app.svelte';
  import { keptDraft } from '../state/drafts.svelte';
  import { t } from '../words/words.svelte';
  import ListFields from './ListFields.svelte';

  const { onmade, onclose }: { onmade: (classId: string) => unknown; onclose: () => void } = $props();
  const draft = keptDraft('new-class', { name: '', text: '', samePeople: [] as string[] });
  let preview = $state.raw<Result<ClassListPreview, Message> | null>(null);
  let problem: Message | null = $state.raw(null);
  let isSaving = false;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    const reply = await window.api.call('addClass', $state.snapshot(draft.typed));
    if (!reply.ok) return void ([problem, isSaving] = [reply.reason, false]);
    draft.forget();
    await app.update(window.api.call('lobby'));
    await onmade(reply.value.id);
    onclose();
  }

  /** Enter in the name goes on to the list, so that it does not make an empty class by accident. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
    const isInName = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (event.key !== 'Enter' || event.isComposing || !isInName || draft.typed.text.trim()) return;
    event.preventDefault();
    event.currentTarget.querySelector('textarea')?.focus();
  }
</script>

<Dialog {onclose} title={t('classes.newTitle')} width={58}>
  {#snippet tools()}<DiscardDraftButton {draft} />{/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the key comes from a field inside it) -->
  <form class="stack" {onsubmit} {onkeydown}>
    <Field
      label={t('classes.name')}
      placeholder={t('classes.example')}
      isDefaultFocus
      bind:value={draft.typed.name}
      bind:problem
    />
    <ListFields bind:text={draft.typed.text} bind:samePeople={draft.typed.samePeople} bind:preview />
    <button class="button primary large" disabled={preview?.ok === false}>
      {t('classes.make', { count: preview?.ok ? preview.value.added.length : 0 })}
    </button>
  </form>
</Dialog>
