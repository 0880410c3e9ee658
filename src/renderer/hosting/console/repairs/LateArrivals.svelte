<!-- Lets in a pupil who was marked absent. Undo cannot take a seat away, so a name is chosen first and then confirmed. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import type { Person } from '../../../../engine/hosting/seat';
  import { message, type Message } from '../../../../messages/message';
  import { t } from '../../../words/words.svelte';
  import NameGrid from '../NameGrid.svelte';
  import ChosenSeat from './ChosenSeat.svelte';

  const { pupils, admit }: { pupils: Required<Person>[]; admit: (playerId: string, done: Message) => void } =
    $props();
  let chosen: string | null = $state(null);
  const pupil = $derived(pupils.find(({ playerId }) => playerId === chosen));
  const cells = $derived(pupils.map(({ playerId, name }) => ({ id: playerId, name })));
</script>

{#if pupils.length === 0}
  <p class="muted">{t('repairs.allHere')}</p>
{:else}
  <NameGrid label={t('repairs.absent')} {cells} {chosen} scrolls ontap={(id: string) => (chosen = id)}>
    <h3>{t('repairs.absent')}</h3>
  </NameGrid>
  <ChosenSeat name={pupil?.name} hint={t('repairs.chooseLate')}>
    <button
      class="button primary"
      onclick={() => pupil && admit(pupil.playerId, message('repairs.admitted', { name: pupil.name }))}
    >
      <DoorOpen />{t('repairs.admit')}
    </button>
  </ChosenSeat>
{/if}

<style>
  p {
    flex: 1;
  }
</style>
