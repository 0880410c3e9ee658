<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ShownClass } from '../../contract/classes';
  import type { Message } from '../../messages/message';
  import Choice from '../controls/Choice.svelte';
  import { app } from '../state/app.svelte';
  import { t } from '../words/words.svelte';
  import { editClass } from './edit-class';
  import Pupils from './Pupils.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import TeamBoard from './TeamBoard.svelte';

  interface Props {
    schoolClass: ShownClass;
    page: 'pupils' | 'teams';
    onchange: (changed: ShownClass) => void;
    ondelete: () => void;
  }
  let { schoolClass, page = $bindable(), onchange, ondelete }: Props = $props();
  let isRenaming = $state(false);

  async function rename(name: string): Promise<Message | null> {
    const reply = await editClass(schoolClass.id, { kind: 'rename', name });
    return reply.ok ? null : reply.reason;
  }
</script>

<div class="row head">
  <h2 title={schoolClass.name}><bdi translate="no">{schoolClass.name}</bdi></h2>
  <button
    class="button round quiet"
    aria-label={t('classes.rename')}
    title={t('classes.rename')}
    onclick={() => (isRenaming = true)}
  >
    <Pencil />
  </button>
  <button
    class="button round quiet delete"
    aria-label={t('classes.delete')}
    title={t('classes.deleteTip')}
    onclick={ondelete}
  >
    <Trash />
  </button>
  <Choice
    label={t('classes.pages')}
    hideLabel
    options={[
      ['pupils', { id: 'classes.pupils' }],
      ['teams', { id: 'team.title' }],
    ]}
    bind:value={page}
  />
  <button class="button" onclick={() => app.go({ name: 'class-report', classId: schoolClass.id })}>
    <ChartLine />{t('classes.report')}
  </button>
</div>
{#if page === 'pupils'}<Pupils {schoolClass} />{:else}<TeamBoard {schoolClass} {onchange} />{/if}
{#if isRenaming}
  <RenameDialog
    title={t('classes.rename')}
    named={schoolClass}
    onrename={rename}
    onclose={() => (isRenaming = false)}
  />
{/if}

<style>
  .head {
    gap: 0.5rem;

    > :global(fieldset) {
      flex: none;
    }
  }
  h2 {
    font-size: 1.9rem;
  }
  .delete {
    margin: 0 auto 0 -0.5rem;
  }
</style>
