<!--
  The notices that float over a screen: repairs, missing work and refusals at the top, and Undo for a deletion at the
  bottom.
-->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { message } from '../../messages/message';
  import { say, t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { undoDeletion } from '../state/stored-data';
  import Notice from './Notice.svelte';
</script>

{#if app.screen.name !== 'home'}<Notice floats />{/if}
{#if app.deletion}
  <div class="notice row" role="alert">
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
    bottom: 1.8rem;
    left: 50%;
    gap: 1rem;
    width: max-content;
    max-width: 44rem;
    padding: 0.5rem 1rem 0.5rem 1.3rem;
    border: var(--hairline) solid var(--accent);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    translate: -50%;
  }
  .button {
    flex: none;
  }
</style>
