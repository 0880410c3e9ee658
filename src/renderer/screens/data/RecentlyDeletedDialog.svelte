<script lang="ts">
  import { DAYS_IN_TRASH, type TrashEntry, type TrashPage } from '../../../contract/data';
  import { message, type Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Pager from '../../controls/Pager.svelte';
  import { app } from '../../state/app.svelte';
  import { resetScreen } from '../../state/stored-data';
  import { say, t } from '../../words/words.svelte';
  import ItemRow from './ItemRow.svelte';

  /** What the player has asked to erase for good. With no key, it is everything in Recently deleted. */
  type EraseTarget = { key?: string; label: Message };

  let trash = $state.raw<TrashPage | null>(null);
  let toErase = $state.raw<EraseTarget | null>(null);
  let outcome = $state.raw<{ isProblem: boolean; text: Message } | null>(null);

  async function turnTo(page: number): Promise<void> {
    trash = await app.accept(window.api.call('recentlyDeleted', { page }));
  }
  void turnTo(0);

  async function showChange(refusal: Message | null, done: Message | null): Promise<void> {
    const text = refusal ?? done;
    outcome = text && { isProblem: refusal !== null, text };
    await resetScreen();
    await turnTo(trash?.page ?? 0);
    toErase = null;
  }

  async function restore({ key, label }: TrashEntry): Promise<void> {
    await showChange(
      await app.update(window.api.call('restoreDeleted', { key })),
      message('bin.restored', { item: label }),
    );
  }

  async function erase({ key }: EraseTarget): Promise<void> {
    const reply = await window.api.call('eraseDeleted', { key });
    await showChange(reply.ok ? null : reply.reason, null);
  }

  const close = (): unknown => (toErase ? (toErase = null) : (app.dialog = { name: 'settings' }));
</script>

<Dialog onclose={close} title={t(toErase ? 'bin.eraseTitle' : 'bin.title')} width={toErase ? 42 : 56}>
  {#if toErase}
    {const chosen = $derived(toErase)}
    <h3>{say(chosen.label)}</h3>
    <p>{t('bin.eraseWarning')}</p>
    <div class="row">
      <button class="button primary" data-default-focus onclick={() => (toErase = null)}>
        {t('bin.keep')}
      </button>
      <button class="button danger" onclick={() => erase(chosen)}>{t('bin.erase')}</button>
    </div>
  {:else if trash}
    {const { page, pages, entries } = $derived(trash)}
    <p class={outcome?.isProblem ? 'problem' : 'muted'} role="status">
      {outcome ? say(outcome.text) : t(pages > 0 ? 'bin.about' : 'bin.none', { days: DAYS_IN_TRASH })}
    </p>
    {#if pages > 0}
      <ul class="scrolls">
        {#each entries as entry (entry.key)}
          {const { label: item, daysLeft: days } = $derived(entry)}
          <ItemRow title={say(item)} detail={t('bin.daysLeft', { days })}>
            <button
              class="button"
              aria-label={t('bin.restoreNamed', { item })}
              onclick={() => restore(entry)}
            >
              {t('bin.restore')}
            </button>
            <button
              class="button quiet"
              aria-label={t('bin.eraseNamed', { item })}
              onclick={() => (toErase = entry)}
            >
              {t('bin.erase')}
            </button>
          </ItemRow>
        {/each}
      </ul>
      <div class="row spread">
        <button class="button quiet" onclick={() => (toErase = { label: message('bin.everything') })}>
          {t('bin.eraseAll')}
        </button>
        <Pager
          {pages}
          backLabel={t('pager.newer')}
          onLabel={t('pager.older')}
          bind:page={() => page, turnTo}
        />
      </div>
    {/if}
  {/if}
</Dialog>

<style>
  ul {
    max-height: 26rem;
  }
  h3,
  p {
    overflow-wrap: anywhere;
  }
</style>
