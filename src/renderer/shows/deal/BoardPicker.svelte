<!-- Chooses the board for a solo game. Only games on the standard board enter the top ten. -->
<script lang="ts">
  import { BUILT_IN_BOARDS, type BoardChoice } from '../../../engine/deal/boards';
  import type { PrizeList } from '../../../engine/hosting/prize-lists';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../state/app.svelte';
  import { boardChoices } from '../../words/names';
  import { t } from '../../words/words.svelte';

  const { onchange }: { onchange: (options: { board?: BoardChoice }) => void } = $props();
  const [STANDARD, ...OTHERS] = BUILT_IN_BOARDS;
  let lists: PrizeList[] = $state.raw([]);
  void app.accept(window.api.call('prizeLists')).then((reply) => (lists = reply ?? []));
  let boardId: string = $state(STANDARD);

  function choose(chosen: string): void {
    boardId = chosen;
    const own = lists.find(({ id }) => id === chosen);
    const board = own?.kind === 'board' ? own : OTHERS.find((other) => other === chosen);
    onchange(board ? { board } : {});
  }
</script>

<Select label={t('board.title')} options={boardChoices(lists)} bind:value={() => boardId, choose} />
