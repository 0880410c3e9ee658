<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import type { DealView } from '../../engine/deal/view';
  import { SHOW_NAMES } from '../../engine/names';
  import { untrack } from 'svelte';
  import type { Link } from '../board/link';
  import Prompt from '../board/Prompt.svelte';
  import Frame from '../shell/Frame.svelte';
  import Advisor from './Advisor.svelte';
  import { DealStage } from './deal-stage.svelte';
  import Odds from './Odds.svelte';
  import Set from './Set.svelte';
  import Spotlight from './Spotlight.svelte';
  import { TIERS } from './tiers';

  const ROWS = [...TIERS, ['deal', 'no-deal'], ['advisor'], ['keep', 'swap']] as const;

  const {
    link,
    subtitle,
    isPlayOn = false,
  }: { link: Link<DealView>; subtitle: string; isPlayOn?: boolean } = $props();
  const stage = untrack(() => new DealStage(link, isPlayOn));
  const { board } = stage;
  const hasAdvisor = $derived(stage.showsOdds && !isPlayOn && board.view.phase === 'offer');
</script>

{#snippet spotlight()}
  <Spotlight {stage} />
  {#if hasAdvisor}<Advisor {board} />{/if}
{/snippet}

{#snippet desk()}<Odds view={board.view} hideOffer={stage.call !== null} />{/snippet}

<Frame title={SHOW_NAMES.deal} {subtitle}>
  {#snippet tools()}
    <button
      class={['button', { primary: stage.showsOdds }]}
      aria-expanded={stage.showsOdds}
      aria-keyshortcuts="O"
      onclick={() => (stage.showsOdds = !stage.showsOdds)}
    >
      <ChartColumn />Odds<kbd aria-hidden="true">O</kbd>
    </button>
  {/snippet}
  <Set
    view={board.view}
    hideOffer={stage.call !== null}
    selected={board.selected ?? board.playing}
    onchoose={(number) => board.play(number)}
    spotlight={stage.opening || !stage.isChoosing ? spotlight : undefined}
    desk={stage.showsOdds ? desk : undefined}
  >
    <Prompt
      {board}
      text={stage.prompt}
      confirm={stage.confirm}
      rows={ROWS}
      onkey={(key) => stage.takeKey(key)}
    />
  </Set>
</Frame>
