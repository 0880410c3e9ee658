<!-- Gives a seat a rung, or takes one away. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Repairs } from '../../../../contract/console';
  import type { SeatInRoom } from '../../../../engine/hosting/view';
  import { message } from '../../../../messages/message';
  import { t } from '../../../words/words.svelte';
  import NameGrid from '../NameGrid.svelte';
  import ChosenSeat from './ChosenSeat.svelte';
  import type { Repair } from './page';

  const { rungs, roll, repair }: { rungs: Repairs['rungs']; roll: SeatInRoom[]; repair: Repair } = $props();
  let chosen: string | null = $state(null);
  const seat = $derived(roll.find(({ id }) => id === chosen));
  const cells = $derived(
    roll.map(({ id, name }) => {
      const { rung = null, given = 0 } = rungs.find((each) => each.seat === id) ?? {};
      const change = given === 0 ? '' : `${given > 0 ? '+' : '−'}${Math.abs(given)}`;
      if (rung === null) return { id, name, ...(change && { tag: change, status: change }) };
      const status = message('repairs.onRung', { rung });
      return { id, name, status, tag: change ? `${rung} (${change})` : String(rung) };
    }),
  );

  function move(by: 1 | -1): void {
    if (!seat) return;
    const { id, name } = seat;
    const done = message(by > 0 ? 'repairs.gave' : 'repairs.took', { name });
    repair({ kind: 'rung', seat: id, by }, done, message('repairs.noRung', { name }));
  }
</script>

<NameGrid label={t('repairs.rungs')} {cells} {chosen} scrolls ontap={(id: string) => (chosen = id)}>
  <h3>{t('repairs.rungs')}</h3>
</NameGrid>
<ChosenSeat name={seat?.name} hint={t('repairs.chooseForRung')}>
  <button class="button" onclick={() => move(1)}><Plus />{t('repairs.give')}</button>
  <button class="button" onclick={() => move(-1)}><Minus />{t('repairs.take')}</button>
</ChosenSeat>
