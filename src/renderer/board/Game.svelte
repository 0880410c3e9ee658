<script lang="ts">
  import type { ShownGame } from '../../preload/replies';
  import DealBoard from '../deal/DealBoard.svelte';
  import MillionaireBoard from '../millionaire/MillionaireBoard.svelte';
  import Result from '../result/Result.svelte';
  import { describeGame } from '../shell/format';
  import { liveLink } from './link';

  const { game }: { game: ShownGame } = $props();
</script>

{#if game.result}
  <Result {game} result={game.result} />
{:else if game.view.show === 'deal'}
  <DealBoard link={liveLink({ ...game, view: game.view })} subtitle={describeGame(game)} />
{:else}
  <MillionaireBoard game={{ ...game, view: game.view }} />
{/if}
