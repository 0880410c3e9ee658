<!-- Renames, frees or removes one seat. Undo cannot bring a seat back, so removing one is confirmed. -->
<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import UserX from '@lucide/svelte/icons/user-x';
  import { untrack } from 'svelte';
  import type { DoorChange, HostDoor } from '../../../../contract/phone-door';
  import { message, type Message } from '../../../../messages/message';
  import Field from '../../../controls/Field.svelte';
  import { keptDraft } from '../../../state/drafts.svelte';
  import { t } from '../../../words/words.svelte';

  interface Props {
    gameId: string;
    seat: HostDoor['seats'][number];
    /** Makes the change, and says `done` if it is accepted. It gives any refusal. */
    change: (change: DoorChange, done: Message) => Promise<Message | null>;
  }
  const { gameId, seat, change }: Props = $props();
  const { id, name, phone } = $derived(seat);
  const { typed } = untrack(() => keptDraft(`seat/${gameId}/${id}`, { name }));
  let problem: Message | null = $state.raw(null);
  let isRemoving = $state(false);

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await change(
      { kind: 'rename', seat: id, name: typed.name },
      message('door.renamed', { name: typed.name }),
    );
  }

  async function unseat(kind: 'free' | 'remove'): Promise<void> {
    const refusal = await change({ kind, seat: id }, message(`door.done.${kind}`, { name }));
    [problem, isRemoving] = [refusal, false];
  }
</script>

{#if isRemoving}
  <div class="row actions">
    <p>{t('door.removeAbout', { name })}</p>
    <button
      class="button"
      {@attach (button: HTMLElement) => button.focus()}
      onclick={() => (isRemoving = false)}
    >
      {t('door.keep')}
    </button>
    <button class="button danger" onclick={() => unseat('remove')}>{t('door.removeForGood')}</button>
  </div>
{:else}
  <form class="stack" onsubmit={rename}>
    <Field label={t('door.name')} bind:value={typed.name} bind:problem>
      <button class="button">{t('players.rename')}</button>
    </Field>
    <div class="row actions">
      <button
        type="button"
        class="button"
        title={t('door.freeTip')}
        disabled={phone === 'none'}
        onclick={() => unseat('free')}
      >
        <Smartphone />{t('door.free')}
      </button>
      <button type="button" class="button" onclick={() => (isRemoving = true)}>
        <UserX />{t('door.remove')}
      </button>
    </div>
  </form>
{/if}

<style>
  form {
    gap: 0.6rem;
  }
  .actions {
    flex-wrap: wrap;
  }
  p {
    flex: 1 1 100%;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
