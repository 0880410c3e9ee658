<!--
  Draws the dialog that `app.dialog` names. Only one is open at a time, and any code opens one by setting that field.
  The hosting screens draw their own dialogs.
-->
<script lang="ts">
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { app } from '../../state/app.svelte';
  import BackupsDialog from '../data/BackupsDialog.svelte';
  import MergeDialog from '../data/MergeDialog.svelte';
  import RecentlyDeletedDialog from '../data/RecentlyDeletedDialog.svelte';
  import AboutDialog from './AboutDialog.svelte';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import DisplaysDialog from './DisplaysDialog.svelte';
  import ExportPackDialog from './ExportPackDialog.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import LevelDialog from './LevelDialog.svelte';
  import OpenGamesDialog from './OpenGamesDialog.svelte';
  import OptionsDialog from './OptionsDialog.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import PlayersDialog from './PlayersDialog.svelte';
  import RenamePackDialog from './RenamePackDialog.svelte';
  import SettingsDialog from './SettingsDialog.svelte';
  import StartOverDialog from './StartOverDialog.svelte';
  import WorksheetDialog from './WorksheetDialog.svelte';

  const { show, isHosting }: { show: Show | undefined; isHosting: boolean } = $props();
  const dialog = $derived(app.dialog);
</script>

{#if dialog?.name === 'options'}
  <div data-show={dialog.show}><OptionsDialog show={dialog.show} /></div>
{:else if dialog?.name === 'start-over'}
  <StartOverDialog source={dialog.source} inTheWay={dialog.inTheWay} />
{:else if dialog?.name === 'open-games'}
  <OpenGamesDialog games={dialog.games} />
{:else if dialog?.name === 'challenge'}
  <ChallengeDialog />
{:else if dialog?.name === 'players'}
  <PlayersDialog />
{:else if dialog?.name === 'level'}
  <LevelDialog then={dialog.then} />
{:else if dialog?.name === 'worksheet'}
  <WorksheetDialog packId={dialog.packId} topics={dialog.topics} />
{:else if dialog?.name === 'paste'}
  <PasteDialog />
{:else if dialog?.name === 'export-pack'}
  <ExportPackDialog packId={dialog.packId} />
{:else if dialog?.name === 'rename-pack'}
  <RenamePackDialog pack={dialog.pack} />
{:else if dialog?.name === 'merge'}
  <MergeDialog preview={dialog.preview} isBackup={dialog.isBackup} />
{:else if dialog?.name === 'backups'}
  <BackupsDialog />
{:else if dialog?.name === 'recently-deleted'}
  <RecentlyDeletedDialog />
{:else if dialog?.name === 'displays'}
  <DisplaysDialog displays={dialog.displays} />
{:else if dialog?.name === 'code'}
  <CodeDialog />
{:else if dialog?.name === 'settings'}
  <SettingsDialog />
{:else if dialog?.name === 'help'}
  <HelpDialog initial={isHosting ? 'hosting' : (show ?? SHOW_IDS[0])} />
{:else if dialog?.name === 'about'}
  <AboutDialog />
{/if}
