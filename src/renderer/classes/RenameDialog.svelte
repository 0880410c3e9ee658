<script lang="ts">
  import { untrack } from 'svelte';
  import type { Message } from '../../messages/message';
  import Dialog from '../controls/Dialog.svelte';
  import Field from '../controls/Field.svelte';
  import { keptDraft } from '../state/drafts.svelte';
  import { t } from '../words/words.svelte';

  interface Props {
    title: string;
    /** The class or the pupil to rename. */
    named: { id: string; name: string };
    /** Returns the refusal, if any, and the dialog then stays open. */
    onrename: (name: string) => Promise<Message | null>;
    onclose: () => void;
  }
  const { title, named, onrename, onclose }: Props = $props();
  const draft = untrack(() => keptDraft(`rename/${named.id}`, { name: named.name }));
  let problem: Message | null = $state.raw(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await onrename(draft.typed.name);
    if (problem) return;
    draft.forget();
    onclose();
  }
</script>

<Dialog {onclose} {title} width={38}>
  <form {onsubmit}>
    <Field label={t('players.name')} isDefaultFocus bind:value={draft.typed.name} bind:problem>
      <button class="button primary">{t('players.save')}</button>
    </Field>
  </form>
</Dialog>
