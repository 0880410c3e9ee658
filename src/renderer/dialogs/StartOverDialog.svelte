<script lang="ts">
  import type { Source } from '../../preload/contract';
  import type { OpenGame } from '../../preload/replies';
  import Dialog from '../controls/Dialog.svelte';
  import { app } from '../shell/app.svelte';
  import { describeGame } from '../shell/format';

  const { source, inTheWay }: { source: Source; inTheWay: OpenGame } = $props();
</script>

<Dialog title="Start over?">
  <p>
    You have an unfinished game at {inTheWay.place.toLowerCase()} ({describeGame(inTheWay)}). Starting over
    ends it, with no score.
  </p>
  <div class="row">
    <button class="button primary" data-lead onclick={() => app.showGame(inTheWay.id)}>Resume it</button>
    <button class="button danger" onclick={() => app.start(source, inTheWay.id)}>Start over</button>
  </div>
</Dialog>
