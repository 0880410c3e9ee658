<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShownGame } from '../../../contract/replies';
  import type { MillionaireView } from '../../../engine/millionaire/view';
  import { app } from '../../state/app.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { connectToGame } from '../../state/game-connection';
  import { readerFor } from '../../state/read-aloud';
  import { titlesOf } from '../../words/names';
  import { MillionaireController } from './board/millionaire-controller.svelte';
  import MillionaireBoard from './board/MillionaireBoard.svelte';

  const { game }: { game: ShownGame<MillionaireView> } = $props();
  const controller = untrack(
    () =>
      new MillionaireController(connectToGame(game), app, readerFor(game), {
        name: app.lobby.player.name,
        gameId: game.id,
        isSmallChild: game.audience === 'starter',
      }),
  );
</script>

<Frame {...titlesOf(game)}>
  <MillionaireBoard {controller} hasBigSteps={game.audience === 'starter'} />
</Frame>
