<script lang="ts">
  import type { OpenGame } from '../../preload/replies';
  import Dialog from '../controls/Dialog.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';

  const { games }: { games: OpenGame[] } = $props();
</script>

<Dialog title="Open games" width={38}>
  <ul class="stack">
    {#each games as game (game.id)}
      <li class="row spread">
        <p><strong>{game.place}</strong> <span class="muted">{describeGame(game)}</span></p>
        <button class="button" data-lead onclick={() => app.showGame(game.id)}>Resume</button>
      </li>
    {/each}
  </ul>
</Dialog>
