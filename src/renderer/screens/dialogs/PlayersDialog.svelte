<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { DAYS_IN_TRASH } from '../../../contract/data';
  import type { Lobby } from '../../../contract/replies';
  import type { Result } from '../../../engine/result';
  import type { Message } from '../../../messages/message';
  import { BADGE_PAINTS } from '../../art/badge-art';
  import { paint } from '../../art/paint';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import PlayerName from '../../controls/PlayerName.svelte';
  import PlayerList from '../../pickers/PlayerList.svelte';
  import { app } from '../../state/app.svelte';
  import { deleteItem } from '../../state/stored-data';
  import { keptDraft } from '../../state/drafts.svelte';
  import { unambiguousName } from '../../state/player-names';
  import { LEARN_PAGES } from '../../state/screen';
  import { t } from '../../words/words.svelte';

  type Listed = Lobby['players'][number];
  let task: { verb: 'rename' | 'delete'; player: Listed } | null = $state.raw(null);
  let draft = $state.raw(keptDraft('player', { name: '' }));
  let problem: Message | null = $state.raw(null);

  function begin(next: typeof task): void {
    task = next;
    draft = next
      ? keptDraft(`player/${next.player.id}`, { name: next.player.name })
      : keptDraft('player', { name: '' });
    problem = null;
  }

  function endRenaming(): void {
    draft.forget();
    begin(null);
  }

  /**
   * Learn stays open, and draws its page again for the new player. Any other screen is left for Home, because it may show the previous
   * player's game.
   */
  async function changePlayer(reply: Promise<Result<Lobby, Message>>): Promise<void> {
    problem = await app.update(reply);
    if (problem) return;
    if (LEARN_PAGES.some((name) => name === app.screen.name)) app.closeDialog();
    else await app.go({ name: 'home' });
  }

  async function addPlayer(name: string): Promise<void> {
    await changePlayer(window.api.call('addPlayer', { name }));
    if (!problem) draft.forget();
  }

  async function remove(playerId: string): Promise<void> {
    const wasPlaying = playerId === app.lobby.player.id;
    await deleteItem({ kind: 'player', id: playerId }, async (isBack) => {
      if (isBack && wasPlaying) await app.update(window.api.call('switchPlayer', { playerId }));
      app.screen = { name: 'home' };
    });
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { name } = draft.typed;
    if (!task) return addPlayer(name);
    problem = await app.update(window.api.call('renamePlayer', { playerId: task.player.id, name }));
    if (!problem) endRenaming();
  }
</script>

<Dialog
  onclose={app.closeDialog}
  title={t(task ? `players.${task.verb}Title` : 'players.title')}
  width={app.lobby.classes.length > 0 ? 42 : 38}
>
  {#if task?.verb === 'delete'}
    {const { id: playerId, games, badge } = $derived(task.player)}
    <p class="to-delete"><PlayerName name={unambiguousName(task.player)} {badge} /></p>
    <p>{t('players.deleteWarning', { games, days: DAYS_IN_TRASH })}</p>
    <div class="row">
      <button class="button primary" data-default-focus onclick={() => begin(null)}>
        {t('players.keep')}
      </button>
      <button class="button danger" onclick={() => remove(playerId)}> {t('players.delete')} </button>
    </div>
  {:else if task}
    <form {onsubmit}>
      <Field label={t('players.name')} isDefaultFocus bind:value={draft.typed.name} bind:problem>
        <button class="button primary">{t('players.save')}</button>
        <button class="button" type="button" onclick={endRenaming}>{t('players.cancel')}</button>
      </Field>
    </form>
  {:else}
    <PlayerList players={app.lobby.players} currentId={app.lobby.player.id}>
      {#snippet row(player, classes)}
        {const isCurrent = $derived(player.id === app.lobby.player.id)}
        {const name = $derived(unambiguousName(player))}
        <button
          class={['button who', { primary: isCurrent }]}
          style:--tint={paint(BADGE_PAINTS[player.badge])}
          aria-current={isCurrent}
          data-default-focus={isCurrent || undefined}
          onclick={() => changePlayer(window.api.call('switchPlayer', { playerId: player.id }))}
        >
          <PlayerName name={player.name} badge={player.badge} />{#if classes}<bdi
              class="classes"
              translate="no"
            >
              {classes}
            </bdi>{/if}{#if isCurrent}<Check />{/if}
          <span class="games">{t('players.games', { games: player.games })}</span>
        </button>
        <button
          class="button round quiet"
          aria-label={t('players.renameNamed', { name })}
          title={t('players.rename')}
          onclick={() => begin({ verb: 'rename', player })}
        >
          <Pencil />
        </button>
        <button
          class="button round quiet"
          aria-label={t('players.deleteNamed', { name })}
          title={t('players.delete')}
          onclick={() => begin({ verb: 'delete', player })}
        >
          <Trash />
        </button>
      {/snippet}
    </PlayerList>
    <form {onsubmit}>
      <Field
        label={t('players.new')}
        placeholder={t('players.name')}
        bind:value={draft.typed.name}
        bind:problem
      >
        <button class="button">{t('players.add')}</button>
      </Field>
    </form>
  {/if}
</Dialog>

<style>
  .who {
    --badge-size: 3.1rem;
    flex: 1;
    min-width: 0;
    height: 3.8rem;
    padding-left: 0.3rem;
    font-size: 1.4rem;
    font-weight: 650;

    &:not(.primary, :hover) {
      border-color: color-mix(in srgb, var(--tint) 45%, var(--panel));
      background: linear-gradient(90deg, oklch(from var(--tint) 0.42 0.11 h), var(--panel));
    }
  }
  .classes {
    flex: 0 3 auto;
    min-width: 2rem;
    font-size: 1.1rem;
    font-weight: 400;
  }
  .games {
    margin-left: auto;
    font-size: 1.1rem;
    font-weight: 400;
  }
  .to-delete {
    font-size: 1.4rem;
    font-weight: 650;
  }
</style>
