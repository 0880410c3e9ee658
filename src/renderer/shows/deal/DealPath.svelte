<!-- Summarises a whole game: its offers, and the one that was taken. -->
<script lang="ts">
  import type { DealView } from '../../../engine/deal/view';
  import Rounds from './board/Rounds.svelte';
  import { dealTableOf } from './board/table';

  const { view }: { view: DealView } = $props();
</script>

<Rounds table={dealTableOf(view)} at={view.ending?.kind === 'deal' ? view.round : null} />
