<!-- A game alone on any other board, outside the top tens. -->
<script lang="ts">
  import { BUILT_IN_BOARDS, type BoardChoice } from '../../../engine/deal/boards';
  import type { PrizeList } from '../../../engine/hosting/prize-lists';
  import type { Setup } from '../../../engine/records/setup';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../shell/app.svelte';
  import { boardChoices } from '../../shell/names';
  import { t } from '../../words/words.svelte';

  const { setup }: { setup: Setup } = $props();
  const [, ...OTHERS] = BUILT_IN_BOARDS;
  let lists: PrizeList[] = $state.raw([]);
  void app.accept(window.api.call('prizeLists')).then((reply) => (lists = reply ?? []));
  let boardId: string = $state(OTHERS[0]);

  function play(): void {
    const own = lists.find(({ id }) => id === boardId);
    const board: BoardChoice | undefined =
      own?.kind === 'board' ? own : OTHERS.find((other) => other === boardId);
    if (setup.show === 'deal')
      void app.start({ from: 'random', setup: { ...setup, options: { ...setup.options, board } } });
  }
</script>

<div>
  <Select label={t('board.other')} options={boardChoices(lists).slice(1)} bind:value={boardId} />
  <button class="button" type="button" onclick={play}>{t('board.play')}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.7rem;
    align-items: end;
  }
</style>
