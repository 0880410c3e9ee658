<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClassListPreview, ShownClass } from '../../contract/classes';
  import type { Result } from '../../engine/result';
  import type { Message } from '../../messages/message';
  import Dialog from '../controls/Dialog.svelte';
  import DiscardDraftButton from '../controls/DiscardDraftButton.svelte';
  import { keptDraft } from '../state/drafts.svelte';
  import { t } from '../words/words.svelte';
  import { editClass } from './edit-class';
  import ListFields from './ListFields.svelte';

  const { schoolClass, onclose }: { schoolClass: ShownClass; onclose: () => void } = $props();
  const { id, name } = $derived(schoolClass);
  const draft = untrack(() => keptDraft(`pupils/${id}`, { text: '', samePeople: [] as string[] }));
  let preview = $state.raw<Result<ClassListPreview, Message> | null>(null);
  const count = $derived(preview?.ok ? preview.value.added.length : 0);
  /** A list with a team column also moves the pupils who are in the class already. */
  const onlyMoves = $derived(count === 0 && preview?.ok === true && preview.value.teams.length > 0);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const reply = await editClass(id, { kind: 'add-list', ...$state.snapshot(draft.typed) });
    if (!reply.ok) return void (preview = reply);
    draft.forget();
    onclose();
  }
</script>

<Dialog {onclose} title={t('classes.addTitle', { name })} width={58}>
  {#snippet tools()}<DiscardDraftButton {draft} />{/snippet}
  <form class="stack" {onsubmit}>
    <ListFields
      classId={id}
      bind:text={draft.typed.text}
      bind:samePeople={draft.typed.samePeople}
      bind:preview
    />
    <button class="button primary large" disabled={count === 0 && !onlyMoves}>
      {onlyMoves ? t('classes.useTeams') : t('classes.add', { count })}
    </button>
  </form>
</Dialog>
