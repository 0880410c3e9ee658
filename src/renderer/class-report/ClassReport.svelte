<!--
  A class's report over time. It opens on the class as a whole, with no pupil's name, because a projector may be mirroring
  this window. One click lists the pupils, and another opens a pupil's page. Main does all the judging.
-->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import { tick, untrack } from 'svelte';
  import type { ClassReport, ClassReportRequest, PupilReport } from '../../contract/class-report';
  import type { Result } from '../../engine/result';
  import { message, type Message } from '../../messages/message';
  import Choice from '../controls/Choice.svelte';
  import Empty from '../controls/Empty.svelte';
  import Frame from '../frame/Frame.svelte';
  import SaveReportDialog from '../pickers/SaveReportDialog.svelte';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';
  import ClassOverview from './ClassOverview.svelte';
  import PupilList from './PupilList.svelte';
  import PupilPage from './PupilPage.svelte';

  /** `fromShow` is the show whose report led here. */
  const { classId, firstPupil, fromShow }: { classId: string; firstPupil?: string; fromShow?: string } =
    $props();
  const SOURCES = ['all', 'shows', 'practice'] as const;

  let playerId = $state(untrack(() => firstPupil));
  /** A page that was opened from elsewhere goes back to the class, and not to the list of names. */
  let listsPupils = $state(false);
  let from: ClassReportRequest['from'] = $state('all');
  /** The last week of each period that the teacher has gone back to. */
  let lastWeeks: string[] = $state.raw([]);
  const request = $derived({ classId, from, lastWeek: lastWeeks.at(-1) });

  let reply = $state.raw<Result<ClassReport | PupilReport, Message>>();
  let page = $state<HTMLElement>();
  const report = $derived(reply?.ok ? reply.value : undefined);
  /** The pupil whose page was open last. Going back puts the focus on their name. */
  let visited = $state<string>();

  $effect(() => {
    // Reading the lobby here loads the report again after an import or a restore.
    void app.lobby;
    let isLatest = true;
    const asked = playerId
      ? window.api.call('pupilReport', { ...request, playerId })
      : window.api.call('classReport', request);
    void asked.then(async (given) => {
      if (!isLatest) return;
      reply = given;
      await keepFocus();
    });
    return () => (isLatest = false);
  });

  /** Moves the focus to the new page if the button that had it has gone. */
  async function keepFocus(): Promise<void> {
    await tick();
    const { activeElement } = document;
    if (activeElement !== document.body && !activeElement?.matches(':disabled')) return;
    (
      page?.querySelector<HTMLElement>('[data-default-focus]') ??
      page?.querySelector<HTMLElement>('button:enabled')
    )?.focus();
  }

  function goBack({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button gives up the focus, so that it goes to the pupil's name in the list.
    currentTarget.blur();
    if (playerId) [visited, playerId] = [playerId, undefined];
    else listsPupils = false;
    if (report && !('pupil' in report)) void keepFocus();
  }

  function showPupils(): void {
    listsPupils = true;
    void keepFocus();
  }
</script>

<Frame title={t('classReport.title')} subtitle={report && say(report.className)} hidesPlayer>
  <div class="stack page" bind:this={page}>
    {#if reply && !reply.ok}
      <section class="panel"><Empty title={t('classReport.unavailable')} text={say(reply.reason)} /></section>
    {:else if report && 'pupil' in report}
      <PupilPage {report} />
    {:else if report && listsPupils}
      <PupilList {report} {visited} onopen={(id: string) => (playerId = id)} />
    {:else if report}
      <ClassOverview {classId} {report} onpupils={showPupils} />
    {:else}
      <div></div>
    {/if}
    <div class="row tools">
      {#if playerId || listsPupils}
        <button class="button" onclick={goBack}>
          <ArrowLeft />{t(playerId && listsPupils ? 'classReport.toPupils' : 'classReport.toClass')}
        </button>
      {:else}
        <button
          class="button"
          onclick={() =>
            app.go(fromShow ? { name: 'report', gameId: fromShow } : { name: 'host', page: 'classes' })}
        >
          <ArrowLeft />{t(fromShow ? 'classReport.toShow' : 'classes.title')}
        </button>
      {/if}
      <Choice
        label={t('classReport.from')}
        hideLabel
        options={SOURCES.map(
          (source) =>
            [source, message(source === 'all' ? 'classReport.both' : `classReport.from.${source}`)] as const,
        )}
        bind:value={from}
      />
      <div class="row period" data-repeats>
        {#if report?.earlier || lastWeeks.length > 0}
          <button
            class="button round"
            aria-label={t('classReport.earlier')}
            title={t('classReport.earlier')}
            disabled={!report?.earlier}
            onclick={() => report?.earlier && (lastWeeks = [...new Set([...lastWeeks, report.earlier])])}
          >
            <ChevronLeft />
          </button>
        {/if}
        <p class="muted" role="status">{report?.covers ? say(report.covers) : ''}</p>
        {#if report?.earlier || lastWeeks.length > 0}
          <button
            class="button round"
            aria-label={t('classReport.later')}
            title={t('classReport.later')}
            disabled={lastWeeks.length === 0}
            onclick={() => (lastWeeks = lastWeeks.slice(0, -1))}
          >
            <ChevronRight />
          </button>
        {/if}
      </div>
      <button
        class="button"
        disabled={!report?.covers}
        onclick={() => (app.dialog = { name: 'save-report' })}
      >
        <Download />{t('saving.open')}
      </button>
    </div>
  </div>
</Frame>
{#if app.dialog?.name === 'save-report'}
  <SaveReportDialog save={(file) => window.api.call('saveClassReport', { ...request, playerId, ...file })} />
{/if}

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.7rem;

    /* Every page of the report is a few panels, each with a small heading. */
    :global(section.stack) {
      gap: 0.5rem;
      min-height: 0;
      padding: 0.9rem 1.1rem;
      background: var(--panel);
    }
  }
  .tools :global(fieldset) {
    flex: none;
  }
  .period {
    flex: 1;
    justify-content: center;
    line-height: 1.1;
    text-align: center;
  }
</style>
