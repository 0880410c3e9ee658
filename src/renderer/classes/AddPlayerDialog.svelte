<!-- Adds players who are already stored to a class, one click each. It stays open for the next one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ShownClass } from '../../contract/classes';
  import { message, type Message } from '../../messages/message';
  import Dialog from '../controls/Dialog.svelte';
  import PlayerName from '../controls/PlayerName.svelte';
  import PlayerList from '../pickers/PlayerList.svelte';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';
  import { editClass } from './edit-class';

  const { schoolClass, onclose }: { schoolClass: ShownClass; onclose: () => void } = $props();
  const others = $derived(
    app.lobby.players.filter(({ id }) => !schoolClass.pupils.some((pupil) => pupil.id === id)),
  );
  let status: Message = $state.raw(message('classes.addPlayerAbout'));
  let isRefused = $state(false);

  async function add(playerId: string, name: string): Promise<void> {
    const reply = await editClass(schoolClass.id, { kind: 'add-player', playerId });
    [status, isRefused] = [reply.ok ? message('classes.added', { name }) : reply.reason, !reply.ok];
  }
</script>

<Dialog {onclose} title={t('classes.addPlayerTitle', { name: schoolClass.name })} width={42}>
  <p class={isRefused ? 'problem' : 'muted'} role="status">{say(status)}</p>
  {#if others.length === 0}
    <p>{t('classes.allAdded')}</p>
  {:else}
    <PlayerList players={others}>
      {#snippet row({ id, name, badge }, classes)}
        <button class="button" onclick={() => add(id, name)}>
          <PlayerName {name} {badge} />{#if classes}<bdi class="muted" translate="no">{classes}</bdi>{/if}
          <span><Plus /></span>
        </button>
      {/snippet}
    </PlayerList>
  {/if}
  <button class="button primary large" onclick={onclose}>{t('classes.done')}</button>
</Dialog>

<style>
  .button:not(.primary) {
    --badge-size: 2.3rem;
    flex: 1;
    min-width: 0;
    padding-left: 0.15rem;
  }
  span {
    display: flex;
    margin-left: auto;
  }
</style>
