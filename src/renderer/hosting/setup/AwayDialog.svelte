<!-- The day's register: the host ticks the pupils who are away. -->
<script lang="ts">
  import UserX from '@lucide/svelte/icons/user-x';
  import { untrack } from 'svelte';
  import type { ShownClass } from '../../../contract/classes';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { keptDraft } from '../../state/drafts.svelte';
  import { t } from '../../words/words.svelte';

  interface Props {
    schoolClass: ShownClass;
    absentIds: string[];
    onaccept: (absentIds: string[]) => void;
  }
  const { schoolClass, absentIds, onaccept }: Props = $props();
  // The draft is named by the date, so that ticks which were never accepted are gone by the next lesson.
  const draft = untrack(() => keptDraft(`away/${schoolClass.id}/${app.lobby.today}`, { ids: absentIds }));
  const away = $derived(schoolClass.pupils.map(({ id }) => id).filter((id) => draft.typed.ids.includes(id)));
  const here = $derived(schoolClass.pupils.length - away.length);

  function accept(): void {
    onaccept(away);
    draft.forget();
    app.closeDialog();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('setUp.awayTitle')} width={62}>
  <p class="muted">{t('setUp.awayAbout')}</p>
  <div class="scrolls" role="group" aria-label={t('setUp.awayTitle')} data-repeats>
    {#each schoolClass.pupils as { id, name }, index (id)}
      <label class="row">
        <input
          class="covering"
          type="checkbox"
          value={id}
          data-default-focus={index === 0 || undefined}
          bind:group={draft.typed.ids}
          onkeydown={(event) => event.key === 'Enter' && here > 0 && (event.preventDefault(), accept())}
        />
        <span dir="auto" translate="no">{name}</span>
        {#if away.includes(id)}<UserX />{/if}
      </label>
    {/each}
  </div>
  <div class="row">
    <button class="button" onclick={() => (draft.typed.ids = [])}>{t('setUp.nobodyAway')}</button>
    <p class={here > 0 ? 'muted' : 'problem'} role="status">
      {here > 0 ? t('setUp.hereAndAway', { here, away: away.length }) : t('setUp.nobodyHere')}
    </p>
    <button class="button primary large" disabled={here === 0} onclick={accept}>{t('editor.done')}</button>
  </div>
</Dialog>

<style>
  .scrolls {
    display: grid;
    grid-auto-rows: minmax(2.9rem, max-content);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    max-height: 28rem;
    margin: -0.4rem;
    padding: 0.4rem;
  }
  label {
    position: relative;
    gap: 0.3rem;
    justify-content: space-between;
    padding: 0.1rem 0.7rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 0.7rem;
    background: var(--veil);
    font-weight: 550;
    line-height: 1.1;
    overflow-wrap: anywhere;

    &:hover {
      background: var(--veil-strong);
    }
    &:has(:checked) {
      background: var(--light-fill);
      color: var(--ink);
    }
    :checked + span {
      text-decoration: line-through;
    }
  }
  .row > p {
    flex: 1;
    text-align: right;
  }
</style>
