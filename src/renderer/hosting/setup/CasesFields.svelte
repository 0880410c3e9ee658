<script lang="ts">
  import { BOARDS, BUILT_IN_BOARDS } from '../../../engine/deal/boards';
  import { HOSTED_BANKERS } from '../../../engine/hosting/limits';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import { t } from '../../words/words.svelte';
  import BoardPreview from './BoardPreview.svelte';
  import ListPicker from './ListPicker.svelte';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const { banker, boardId } = $derived(planning.plan);
  const board = $derived.by(() => {
    const own = planning.lists.find(({ id }) => id === boardId);
    if (own?.kind === 'board') return own;
    const { unit, amounts } = BOARDS[BUILT_IN_BOARDS.find((each) => each === boardId) ?? 'us'];
    return { unit, prizes: amounts.map((amount) => ({ amount })), hidesValues: false };
  });
</script>

<ListPicker {planning} kind="board" />
<BoardPreview {...board} columns={board.prizes.length > 12 ? 4 : 3} />
<Choice
  label={t('deal.variants')}
  options={HOSTED_BANKERS.map((each) => [each, message(`host.banker.${each}`)] as const)}
  bind:value={() => banker, (banker) => planning.change({ banker })}
/>
<p class="muted">{t(`deal/${banker}.about`)}</p>

<style>
  p {
    height: 2.4em;
    margin-top: -0.4rem;
    font-size: 1rem;
    line-height: 1.2;
  }
</style>
