<!--
  Shows what importing a file or bringing back a backup will do. Once the merge is confirmed, it shows what was done.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MERGE_SECTIONS, type MergeReport } from '../../../contract/data';
  import { listOf, message, type Message, type Value } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import PlayerName from '../../controls/PlayerName.svelte';
  import { app } from '../../state/app.svelte';
  import { resetScreen } from '../../state/stored-data';
  import { say, t } from '../../words/words.svelte';
  import Arrivals from './Arrivals.svelte';
  import ShortList from './ShortList.svelte';

  /** More namesakes than this, such as a whole class, can be ticked at once. */
  const MANY_NAMESAKES = 3;

  const { preview, isBackup }: { preview: MergeReport; isBackup: boolean } = $props();
  let bringBack = $state(
    untrack(() => preview.offers.filter(({ isTicked }) => isTicked).map(({ key }) => key)),
  );
  let sameIds: string[] = $state([]);
  let done = $state.raw<MergeReport | null>(null);
  let problem: Message | null = $state.raw(null);

  const { sections } = $derived(done ?? preview);
  const hasQuestions = $derived(!done && preview.offers.length + preview.namesakes.length > 0);
  const isEmpty = $derived(!hasQuestions && MERGE_SECTIONS.every((section) => sections[section].count === 0));

  const named = (classes: Value[]): Value =>
    classes.length > 0 ? listOf(classes) : message('merge.noClass');

  async function merge(): Promise<void> {
    const samePlayers = preview.namesakes
      .filter(({ id }) => sameIds.includes(id))
      .map(({ id, hereId }) => ({ id, hereId }));
    const reply = await window.api.call('importData', { bringBack: [...bringBack], samePlayers });
    if (!reply.ok) return void (problem = reply.reason);
    await resetScreen();
    [done, problem] = [reply.value, null];
  }
</script>

<Dialog
  onclose={app.closeDialog}
  title={t(done ? 'merge.doneTitle' : isBackup ? 'merge.backupTitle' : 'merge.importTitle')}
  width={48}
>
  {#if isEmpty}
    <p>{t('merge.nothing')}</p>
  {:else}
    {#if !done}<p class="muted">{t('merge.about')}</p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="scrolls stack" tabindex="0">
      {#if !done && preview.namesakes.length > 0}
        <fieldset>
          <legend>{t('merge.namesakes')}</legend>
          {#if preview.namesakes.length > MANY_NAMESAKES}
            <label class="row">
              <input
                type="checkbox"
                checked={sameIds.length === preview.namesakes.length}
                onchange={({ currentTarget }) =>
                  (sameIds = currentTarget.checked ? preview.namesakes.map(({ id }) => id) : [])}
              />{t('merge.allSame', { count: preview.namesakes.length })}
            </label>
          {/if}
          {#each preview.namesakes as { id, hereId, name, classes, hereClasses } (id)}
            {const here = $derived(app.lobby.players.find((player) => player.id === hereId))}
            <label class="row">
              <input type="checkbox" value={id} bind:group={sameIds} /><PlayerName
                {name}
                badge={here?.badge ?? 'egg'}
              />
              {#if classes.length + hereClasses.length > 0}
                <span class="muted classes">
                  {t('merge.whereFrom', { theirs: named(classes), ours: named(hereClasses) })}
                </span>
              {/if}
            </label>
          {/each}
        </fieldset>
      {/if}
      {#if !done && preview.offers.length > 0}
        <fieldset>
          <legend>{t('merge.offers')}</legend>
          {#each preview.offers as { key, label } (key)}
            <label class="row">
              <input type="checkbox" value={key} bind:group={bringBack} />{say(label)}
            </label>
          {/each}
        </fieldset>
      {/if}
      {#each MERGE_SECTIONS as section (section)}
        {#if section === 'added'}
          <Arrivals {...sections.added} />
        {:else}
          <ShortList title={t(`merge.${section}`)} isFolded={section === 'leftOut'} {...sections[section]} />
        {/if}
      {/each}
    </div>
  {/if}
  {#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}
  <div class="row">
    {#if done}
      <button class="button primary" data-default-focus onclick={app.closeDialog}>{t('editor.done')}</button>
    {:else}
      <button class="button primary" data-default-focus onclick={merge}>
        {t(isBackup ? 'merge.bringBack' : 'merge.import')}
      </button>
      <button class="button" onclick={app.closeDialog}>{t('players.cancel')}</button>
    {/if}
  </div>
</Dialog>

<style>
  .scrolls {
    max-height: 28rem;

    > :global(*) {
      flex: none;
    }
  }
  legend {
    font-weight: 650;
  }
  label {
    min-height: 2.4rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .classes {
    flex: 0 0 50%;
    margin-inline-start: auto;
    padding-block: 0.3rem;
    font-size: 0.9em;
  }
  input {
    flex: none;
    width: 1.6rem;
    height: 1.6rem;
    margin: 0.3rem;
  }
</style>
