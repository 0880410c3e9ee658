<script lang="ts">
  import type { ShownGame } from '../../preload/replies';
  import DealBoard from '../deal/DealBoard.svelte';
  import MillionaireBoard from '../millionaire/MillionaireBoard.svelte';
  import Result from '../result/Result.svelte';

  const { game }: { game: ShownGame } = $props();
</script>

{#if game.result}
  <Result {game} result={game.result} />
{:else if game.view.show === 'deal'}
  <DealBoard game={{ ...game, view: game.view }} />
{:else}
  <MillionaireBoard game={{ ...game, view: game.view }} />
{/if}
