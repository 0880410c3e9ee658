<script lang="ts">
  import type { Replay } from '../../../contract/replies';
  import type { DealView } from '../../../engine/deal/view';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import ReviewFrame from '../../frame/ReviewFrame.svelte';
  import { t } from '../../words/words.svelte';
  import DealMoves from './DealMoves.svelte';
  import Decisions from './review/Decisions.svelte';

  const { replay }: { replay: Replay<DealView> } = $props();
  const { game, turns } = $derived(replay);
  /** Decisions are graded by the advisor, which works only on the standard board. */
  const hasGrades = $derived(game.view.isStandardBoard);
  let isMoveByMove = $state(false);
</script>

<ReviewFrame {game}>
  {#snippet tabs()}
    {#if hasGrades}<Choice
        label={t('decisions.view')}
        hideLabel
        options={[
          [false, message('decisions.title')],
          [true, message('decisions.moveByMove')],
        ]}
        bind:value={isMoveByMove}
      />{/if}
  {/snippet}
  {#if isMoveByMove || !hasGrades}<DealMoves {turns} />{:else}<Decisions gameId={game.id} />{/if}
</ReviewFrame>
