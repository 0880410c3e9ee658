<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShownGame } from '../../../contract/replies';
  import type { MillionaireView } from '../../../engine/millionaire/view';
  import { app } from '../../shell/app.svelte';
  import Frame from '../../shell/Frame.svelte';
  import { liveLink } from '../../shell/live-link';
  import { describeGame } from '../../shell/names';
  import { say, t } from '../../words/words.svelte';
  import { MillionaireDirector } from './board/millionaire-director.svelte';
  import MillionaireBoard from './board/MillionaireBoard.svelte';

  const { game }: { game: ShownGame<MillionaireView> } = $props();
  const director = untrack(() => new MillionaireDirector(liveLink(game), app));
</script>

<Frame title={t('millionaire.name')} subtitle={say(describeGame(game))}>
  <MillionaireBoard {director} />
</Frame>
