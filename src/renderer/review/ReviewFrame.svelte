<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Snippet } from 'svelte';
  import type { GameHeading } from '../../preload/replies';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';
  import Frame from '../shell/Frame.svelte';

  const { game, tabs, children }: { game: GameHeading; tabs?: Snippet; children: Snippet } = $props();
</script>

<Frame title="Review" subtitle={tabs ? undefined : describeGame(game)} {children}>
  {#snippet tools()}
    {@render tabs?.()}
    <button class="button" onclick={() => app.showGame(game.id)}><Flag />Result</button>
  {/snippet}
</Frame>
