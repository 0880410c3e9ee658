<script lang="ts">
  import { BANDS } from '../../../../engine/learning/bands';
  import Download from '@lucide/svelte/icons/download';
  import UserPlus from '@lucide/svelte/icons/user-round-plus';
  import Users from '@lucide/svelte/icons/users-round';
  import type { Pupil } from '../../../../contract/learning';
  import { message, type Value } from '../../../../messages/message';
  import NewClassDialog from '../../../classes/NewClassDialog.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import Empty from '../../../controls/Empty.svelte';
  import Pager from '../../../controls/Pager.svelte';
  import Select from '../../../controls/Select.svelte';
  import StretchTabs from '../../../pickers/StretchTabs.svelte';
  import { app } from '../../../state/app.svelte';
  import { chosenClass } from '../../../state/chosen-class.svelte';
  import { t } from '../../../words/words.svelte';
  import '../../../styles/mastery.css';
  import { busiestOf, groupsOf, hasPlayed, pagesOf, weakestOf } from './class-map';
  import TopicRow from '../TopicRow.svelte';
  import ClassMap from './ClassMap.svelte';
  import NextStep from './NextStep.svelte';
  import NotPlayed from './NotPlayed.svelte';

  let pupils = $state.raw<Pupil[] | null>(null);
  let savedFile = $state('');
  let isAdding = $state(false);
  const { player, players, classes } = $derived(app.lobby);
  const inNoClass = $derived(players.length - new Set(classes.flatMap(({ pupilIds }) => pupilIds)).size);
  /** The page opens on the class that was chosen last, or else on the current player's. Null stands for no class. */
  const classId = $derived.by(() => {
    if (chosenClass.id === null && inNoClass > 0) return null;
    const wanted =
      classes.find(({ id }) => id === chosenClass.id) ??
      classes.find(({ pupilIds }) => pupilIds.includes(player.id));
    // One player in no class is probably the teacher, and several are a family.
    return (wanted ?? (inNoClass > 1 ? undefined : classes[0]))?.id ?? null;
  });
  const choices = $derived([
    ...classes.map(({ id, name }): [string, Value] => [id, name]),
    ...(inNoClass > 0 ? [['', message('classes.none')] satisfies [string, Value]] : []),
  ]);

  async function load(wanted: string | null): Promise<void> {
    const reply = await app.accept(window.api.call('pupils', { classId: wanted }));
    if (wanted === classId) [pupils, page, savedFile] = [reply, 0, ''];
  }
  // Reading `players` here loads the class again after a player is added or renamed.
  $effect(() => void (players.length > 0 && load(classId)));

  const met = $derived(pupils?.[0]?.topics ?? []);
  const groups = $derived(groupsOf(met));
  let chosen: string | undefined = $state();
  const group = $derived(groups.find(({ id }) => id === chosen) ?? busiestOf(groups, pupils ?? []));
  const pages = $derived(pagesOf(pupils?.filter(hasPlayed) ?? []));
  const waiting = $derived(pupils?.filter((pupil) => !hasPlayed(pupil)) ?? []);
  const hasMap = $derived(met.length > 0 || waiting.length > (classId ? 0 : 1));
  /** With a topic to work on, the headline has the page's main button. */
  const hasNextStep = $derived(weakestOf(pupils ?? []) !== undefined);
  let page = $state(0);
  let figure: 'share' | 'stars' = $state('share');

  async function save(): Promise<void> {
    savedFile = (await app.accept(window.api.call('saveClassSheet', { classId })))?.fileName ?? '';
  }

  function openClasses(): void {
    chosenClass.id = classId;
    void app.go({ name: 'host', page: 'classes' });
  }
</script>

<div class="stack page">
  {#if classes.length > 0 || hasMap}<div class="row head">
      {#if classes.length > 0}
        <div class="picker">
          <Select
            label={t('class.title')}
            options={choices}
            bind:value={() => classId ?? '', (id) => (chosenClass.id = id || null)}
          />
        </div>
      {/if}
      {#if pupils && hasMap}<NextStep {pupils} {classId} />{/if}
    </div>{/if}
  <section class="panel stack" aria-label={t('class.title')}>
    {#if pupils && hasMap}
      {#if groups.length > 1}
        <div class="stretches">
          <StretchTabs tabs={groups} shown={group?.id} onchoose={(id: string) => (chosen = id)} />
        </div>
      {/if}
      {#if met.length > 0}
        <ClassMap
          pupils={pages[page] ?? pages[0] ?? []}
          everyone={pupils}
          topics={group?.topics ?? []}
          {figure}
        />
        <ul class="row muted">
          <li class="row"><span class="mastery weak"></span>{t('class.band.weak', BANDS)}</li>
          <li class="row"><span class="mastery fair"></span>{t('class.band.fair', BANDS)}</li>
          <li class="row"><span class="mastery known"></span>{t('class.band.known', BANDS)}</li>
          <li class="row"><span class="mastery early"></span>{t('heat.early')}</li>
          <li class="row"><span class="mastery new"></span>{t('heat.new')}</li>
        </ul>
      {/if}
      {#if waiting.length > 0}<NotPlayed pupils={waiting} />{/if}
    {:else if pupils}
      <Empty title={t('class.emptyTitle')} text={t('class.empty')}>
        {#snippet art()}<TopicRow />{/snippet}
      </Empty>
    {/if}
  </section>
  <div class="row">
    {#if met.length > 0}
      <Choice
        label={t('class.figure')}
        hideLabel
        options={[
          ['share', message('class.figure.share')],
          ['stars', message('class.figure.stars')],
        ]}
        bind:value={figure}
      />
    {/if}
    <Pager
      pages={pages.length}
      backLabel={t('class.earlierNames')}
      onLabel={t('class.laterNames')}
      bind:page
    />
    <p class="muted saved" role="status">{savedFile && t('file.saved', { file: savedFile })}</p>
    <button class="button" disabled={met.length === 0} onclick={save}><Download />{t('class.save')}</button>
    {#if classes.length > 0}
      <button class={['button', { primary: !hasNextStep }]} data-default-focus onclick={openClasses}>
        <Users />{t('classes.open')}
      </button>
    {:else}
      <button
        class={['button', { primary: !hasNextStep }]}
        data-default-focus
        onclick={() => (isAdding = true)}
      >
        <UserPlus />{t('classes.new')}
      </button>
    {/if}
  </div>
</div>
{#if isAdding}<NewClassDialog
    onmade={(id: string) => (chosenClass.id = id)}
    onclose={() => (isAdding = false)}
  />{/if}

<style>
  .page {
    gap: 0.7rem;
  }
  section {
    flex: 1;
    gap: 0.3rem;
    justify-content: center;
    min-height: 0;
    padding: 0.7rem;
    background: var(--panel);
  }
  /* Two tabs across the whole panel would look like the headings of the map's two halves. */
  .stretches {
    align-self: start;
    min-width: 24rem;
  }
  .head {
    flex: none;
    min-height: 3.9rem;
  }
  ul {
    gap: 1.6rem;
    justify-content: center;
    font-size: 0.95rem;
  }
  li {
    gap: 0.35rem;

    span {
      width: 1.1rem;
      height: 1.1rem;
    }
  }
  .picker {
    --select-height: 2.4rem;
    flex: 0 0 12rem;
    min-width: 0;
    line-height: 1.1;
  }
  .saved {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
