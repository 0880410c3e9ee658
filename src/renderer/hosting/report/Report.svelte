<!--
  How a finished show went. A projector may be mirroring this window, so the report opens on a page that names no pupil,
  with the focus where no key of a clicker can turn the page.
-->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import History from '@lucide/svelte/icons/history';
  import Presentation from '@lucide/svelte/icons/presentation';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { ShownReport } from '../../../contract/reports';
  import { message, type Message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Frame from '../../frame/Frame.svelte';
  import SaveReportDialog from '../../pickers/SaveReportDialog.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import DebriefSteps from './DebriefSteps.svelte';
  import HardestSheetDialog from './HardestSheetDialog.svelte';
  import Reteach from './Reteach.svelte';
  import SeatGrid from './SeatGrid.svelte';
  import Standings from './Standings.svelte';

  type Page = 'first' | 'help' | 'standings';

  function pagesOf({ debrief }: ShownReport): [Page, Message][] {
    const standings: [Page, Message] = ['standings', message('report.standings')];
    if (debrief) return [['first', message('report.page.debrief')], standings];
    return [['first', message('report.page.reteach')], ['help', message('report.page.help')], standings];
  }

  const { gameId }: { gameId: string } = $props();
  let shown = $state.raw<ShownReport | null>(null);
  let page: Page = $state('first');

  async function open(): Promise<void> {
    const reply = await window.api.call('showReport', { gameId });
    if (reply.ok) return void (shown = reply.value);
    app.enter({ name: 'host', page: 'past' });
    app.problem = reply.reason;
  }
  void untrack(open);

  async function playAgain(): Promise<void> {
    const hosted = await app.accept(window.api.call('playAgain', { gameId }));
    if (hosted) app.enter({ name: 'hosted', hosted });
  }

  async function showDebrief(): Promise<void> {
    let hosted = await app.accept(window.api.call('showHosted', { gameId }));
    // The show may have been left with its debrief already on screen.
    if (hosted?.controls.actions.includes('debrief') && !hosted.room.lesson.debrief)
      hosted = await app.accept(
        window.api.call('hostMove', { gameId, turn: hosted.turn, move: { kind: 'debrief' } }),
      );
    if (hosted) app.enter({ name: 'hosted', hosted });
  }
</script>

{#if shown}
  {const { name, when, classId, report, debrief } = $derived(shown)}
  {const count = $derived(report.toAskAgain.length)}
  <Frame
    title={t('host.report')}
    subtitle={say(message('past.pair', { first: name, second: when }))}
    hidesPlayer
  >
    <div class="report">
      <div class="row spread">
        <Choice label={t('report.pages')} hideLabel options={pagesOf(shown)} bind:value={page} />
        {#if classId && !debrief}
          <button class="button" onclick={() => app.go({ name: 'class-report', classId, fromShow: gameId })}>
            <ChartLine />{t('report.page.progress')}
          </button>
        {/if}
      </div>
      {#if page === 'standings'}
        <Standings {report} />
      {:else if page === 'help'}
        <SeatGrid {report} {classId} />
      {:else if debrief}
        <DebriefSteps {debrief} />
      {:else}
        <Reteach {report} />
      {/if}
      <div class="row">
        <button class="button" onclick={() => app.go({ name: 'host', page: 'past' })}>
          <History />{t('host.past')}
        </button>
        <button class="button" title={t('report.podiumTip')} onclick={() => app.showHosted(gameId)}>
          <Trophy />{t('podium.title')}
        </button>
        <span class="gap"></span>
        <button class="button" onclick={() => (app.dialog = { name: 'save-report' })}>
          <Download />{t('saving.open')}
        </button>
        {#if debrief}
          <button class="button primary" onclick={showDebrief}><Presentation />{t('debrief.show')}</button>
        {:else if count > 0}
          <button class="button" onclick={() => (app.dialog = { name: 'report-worksheet' })}>
            <FileText />{t('report.worksheet')}
          </button>
          <button class="button primary" onclick={playAgain}>
            <RotateCcw />{t('report.playAgain', { count })}
          </button>
        {/if}
      </div>
    </div>
  </Frame>
  {#if app.dialog?.name === 'save-report'}
    <SaveReportDialog save={(file) => window.api.call('saveReport', { gameId, ...file })} />
  {:else if app.dialog?.name === 'report-worksheet'}
    <HardestSheetDialog {gameId} {count} />
  {/if}
{/if}

<style>
  .report {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.7rem;
  }
  .gap {
    flex: 1;
  }
</style>
