<!-- Opens the Phones dialog. It counts those who wait to be let in, but never names them, because the room may be watching. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Lock from '@lucide/svelte/icons/lock';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { HostDoor } from '../../../../contract/phone-door';
  import { app } from '../../../state/app.svelte';
  import { t } from '../../../words/words.svelte';
  import { HOST_KEYS } from '../host-keys';
  import { troubleAt } from '../phone-news';

  /** During the show the top bar has no room for the button's name. */
  const { door, hasName }: { door: HostDoor; hasName: boolean } = $props();
  const count = $derived(door.seats.filter(({ phone }) => phone === 'here').length);
  const waiting = $derived(door.waiting.length);
  const label = $derived(
    waiting > 0 ? t('door.buttonWaiting', { count, waiting }) : t('door.button', { count }),
  );
  const Icon = $derived(troubleAt(door) ? TriangleAlert : door.isLocked ? Lock : Smartphone);
</script>

<button
  class={['button', { primary: waiting > 0 }]}
  aria-haspopup="dialog"
  aria-keyshortcuts={HOST_KEYS.phones}
  title={label}
  onclick={() => (app.dialog = { name: 'phones' })}
>
  <span class="unseen">{label}</span>
  <span class="drawn" aria-hidden="true">
    <Icon />{#if hasName}<span>{t('door.title')}</span>{/if}{count}{#if waiting > 0}<Hand />{waiting}{/if}
    <kbd>{HOST_KEYS.phones}</kbd>
  </span>
</button>

<style>
  .button {
    gap: 0.35em;
    padding: 0 0.7em;
  }
  .drawn {
    display: flex;
    gap: inherit;
    align-items: center;
  }
</style>
