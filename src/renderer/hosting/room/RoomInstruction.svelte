<script lang="ts">
  import type { RoomView } from '../../../engine/hosting/view';
  import Fitted from '../../controls/Fitted.svelte';
  import { say } from '../../words/words.svelte';
  import { instructionFor } from './words';

  /** `largest` is in rem. */
  const { room, largest }: { room: RoomView; largest: number } = $props();
</script>

<!-- At the podium the instruction names the winner, so it appears only after the cup has landed. -->
<span class={{ late: room.podium }}><Fitted {largest}>{say(instructionFor(room))}</Fitted></span>

<style>
  span {
    display: flex;
    flex: 1;
    align-self: stretch;
    font-weight: 600;
    text-align: center;
  }
  .late {
    animation: lights-up 0.4s 2.9s backwards;
  }
</style>
