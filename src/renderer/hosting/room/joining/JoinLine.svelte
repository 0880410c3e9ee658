<!-- The address and the code in one small line, for anyone who arrives late. -->
<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { RoomDoor } from '../../../../contract/phone-door';
  import type { RoomView } from '../../../../engine/hosting/view';
  import { t } from '../../../words/words.svelte';

  const { room, door }: { room: RoomView; door: RoomDoor | null } = $props();
  /** After the podium, only the hot seat has anything left to join. */
  const hasEnded = $derived(room.scene.phase === 'over' && room.scene.way !== 'hot-seat');
</script>

{#if door?.host && !door.isLocked && !door.showsCode && !room.showsLobby && !hasEnded}
  <p class="row muted">
    <Smartphone />{t('join.at')}<strong translate="no">{door.host}</strong>
    <span>{t('join.code')}</span><strong translate="no">{door.code}</strong>
  </p>
{/if}

<style>
  p {
    gap: 0.4em;
    justify-content: center;
    font-size: 1.05rem;
    line-height: 1.2;
    white-space: nowrap;
  }
  span {
    margin-left: 0.8em;
  }
  strong {
    color: var(--text);
    letter-spacing: 0.04em;
  }
</style>
