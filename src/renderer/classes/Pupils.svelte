<!-- A class's pupils, with the buttons that add, rename and remove them. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import UserPlus from '@lucide/svelte/icons/user-round-plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { ShownClass } from '../../contract/classes';
  import PlayerName from '../controls/PlayerName.svelte';
  import { app } from '../state/app.svelte';
  import { t } from '../words/words.svelte';
  import AddPlayerDialog from './AddPlayerDialog.svelte';
  import AddPupilsDialog from './AddPupilsDialog.svelte';
  import { editClass } from './edit-class';
  import RenameDialog from './RenameDialog.svelte';

  type Pupil = ShownClass['pupils'][number];
  const { schoolClass }: { schoolClass: ShownClass } = $props();
  let adding: 'list' | 'player' | null = $state(null);
  let renamed: Pupil | null = $state.raw(null);
  /** The pupil who was taken out last, and the team that they were in, for Undo. */
  let removed = $state.raw<{ pupil: Pupil; team: number } | null>(null);
  let undoButton: HTMLElement | undefined = $state();

  async function remove(pupil: Pupil): Promise<void> {
    removed = { pupil, team: schoolClass.teams.findIndex(({ memberIds }) => memberIds.includes(pupil.id)) };
    await tick();
    undoButton?.focus();
    if (!(await app.accept(editClass(schoolClass.id, { kind: 'remove', playerId: pupil.id }))))
      removed = null;
  }

  async function undo({ pupil: { id: playerId, name }, team }: NonNullable<typeof removed>): Promise<void> {
    const { id } = schoolClass;
    removed = null;
    if (!(await app.accept(editClass(id, { kind: 'add-player', playerId })))) return;
    await app.accept(editClass(id, { kind: 'move', playerId, team }));
    // Leaving the class gives a pupil a number if a player in no class has their name, so the name is put back too.
    await app.update(window.api.call('renamePlayer', { playerId, name }));
  }
</script>

<div class="row">
  <button class="button primary" data-default-focus onclick={() => (adding = 'list')}>
    <UserPlus />{t('classes.addPupils')}
  </button>
  <button class="button" onclick={() => (adding = 'player')}>{t('classes.addPlayer')}</button>
</div>
{#if schoolClass.pupils.length === 0}
  <p class="muted none">{t('classes.noPupils')}</p>
{:else}
  <ul class="scrolls" aria-label={t('classes.pupils')}>
    {#each schoolClass.pupils as pupil (pupil.id)}
      {const { name, badge } = $derived(pupil)}
      <li class="row">
        <button
          class="row name"
          aria-label={t('players.renameNamed', { name })}
          title={t('players.renameNamed', { name })}
          onclick={() => (renamed = pupil)}
        >
          <PlayerName {name} {badge} /><Pencil />
        </button>
        <button
          class="button round quiet"
          aria-label={t('classes.remove', { name })}
          title={t('classes.remove', { name })}
          onclick={() => remove(pupil)}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
{/if}
<div class="row status">
  <p role="status">{removed && t('classes.removed', { name: removed.pupil.name })}</p>
  {#if removed}
    <button class="button" bind:this={undoButton} onclick={() => removed && undo(removed)}>
      {t('role.undo')}
    </button>
  {/if}
</div>

{#if adding === 'list'}
  <AddPupilsDialog {schoolClass} onclose={() => (adding = null)} />
{:else if adding === 'player'}
  <AddPlayerDialog {schoolClass} onclose={() => (adding = null)} />
{:else if renamed}
  {const playerId = $derived(renamed.id)}
  <RenameDialog
    title={t('classes.renamePupil')}
    named={renamed}
    onrename={(name) => app.update(window.api.call('renamePlayer', { playerId, name }))}
    onclose={() => (renamed = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.2rem 0.5rem;
    align-content: start;
    margin: -0.3rem;
    padding: 0.3rem;
  }
  li {
    --badge-size: 2rem;
    gap: 0;
    border-radius: 2rem;
    background: var(--veil);

    :global(.lucide) {
      color: var(--muted);
      font-size: 0.85rem;
    }
  }
  .name {
    flex: 1;
    gap: 0.2rem;
    justify-content: space-between;
    height: 2.4rem;
    padding-left: 0.2rem;
    border-radius: 2rem;
  }
  .round {
    min-width: 2.4rem;
    height: 2.4rem;
  }
  .none {
    flex: 1;
    align-content: center;
    text-align: center;
  }
  .status {
    overflow-wrap: anywhere;

    &:not(:has(button)) {
      margin-top: -0.7rem;
    }
  }
</style>
