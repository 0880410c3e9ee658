<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Snippet } from 'svelte';
  import type { GameHeading } from '../../contract/replies';
  import { say, t } from '../words/words.svelte';
  import { showGame } from '../state/games.svelte';
  import Frame from './Frame.svelte';
  import { describeGame } from '../words/names';

  const { game, tabs, children }: { game: GameHeading; tabs?: Snippet; children: Snippet } = $props();
</script>

<Frame title={t('review.title')} subtitle={tabs ? undefined : say(describeGame(game))} {children}>
  {#snippet tools()}
    {@render tabs?.()}
    <button class="button" onclick={() => showGame(game.id)}><Flag />{t('result.title')}</button>
  {/snippet}
</Frame>
