<!--
  The notices that float over a screen: repairs, missing work and refusals at the top, and Undo for a deletion at the
  bottom.
-->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { message } from '../../messages/message';
  import { say, t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { previewMerge, undoDeletion } from '../state/stored-data';

  const { repairs, missingWork } = $derived(app.notices);
  const notices = $derived([...repairs, missingWork?.notice, app.problem].filter((notice) => !!notice));

  function dismiss(): void {
    app.problem = null;
    void window.api.call('dismissRepairs');
  }
</script>

{#if notices.length > 0}
  <div class="notice row" role="alert">
    <TriangleAlert />
    <div>
      {#each notices as notice, index (index)}<p>{say(notice)}</p>{/each}
    </div>
    {#if missingWork}
      <button
        class="button primary"
        onclick={async () => (app.problem = await previewMerge(missingWork.backup))}
      >
        {t('backups.open')}
      </button>
    {/if}
    <button class="button" onclick={dismiss}>{t('notice.dismiss')}</button>
  </div>
{/if}
{#if app.deletion}
  <div class="notice undo row" role="alert">
    <Trash />
    <p>{say(message('bin.deleted', { item: app.deletion.entry.label }))}</p>
    <button class="button primary" onclick={() => undoDeletion()}>{t('role.undo')}</button>
    <button class="button round quiet" aria-label={t('notice.dismiss')} onclick={() => (app.deletion = null)}>
      <X />
    </button>
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    top: 4.4rem;
    left: 50%;
    gap: 1rem;
    width: max-content;
    max-width: 60rem;
    padding: 0.8rem 1rem 0.8rem 1.3rem;
    border: var(--hairline) solid var(--wrong);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    translate: -50%;
  }
  p + p {
    margin-top: 0.4rem;
  }
  .undo {
    top: auto;
    bottom: 1.8rem;
    max-width: 44rem;
    padding-block: 0.5rem;
    border-color: var(--accent);
  }
  .button {
    flex: none;
  }
</style>
