<!-- A whole game at a glance: its offers, and the one that was taken. -->
<script lang="ts">
  import type { DealView } from '../../../engine/deal/view';
  import Rounds from './board/Rounds.svelte';

  const { view }: { view: DealView } = $props();
</script>

<Rounds rounds={view.rounds} at={view.ending?.kind === 'deal' ? view.round : null} offers={view.offers} />
