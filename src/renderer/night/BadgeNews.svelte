<!-- Announces the badge that a turn has just unlocked. -->
<script lang="ts">
  import type { BadgeId } from '../../engine/records/badges';
  import type { Message } from '../../messages/message';
  import PlayerBadge from '../art/PlayerBadge.svelte';
  import Fitted from '../controls/Fitted.svelte';
  import Marked from '../words/Marked.svelte';

  const { badge, words }: { badge: BadgeId; words: Message } = $props();
</script>

<p><PlayerBadge {badge} /><Fitted largest={1.35}><Marked message={words} /></Fitted></p>

<style>
  p {
    --badge-size: 3rem;
    display: flex;
    flex: none;
    gap: 0.6rem;
    align-items: center;
    align-self: center;
    width: 19rem;
    height: 3.6rem;
    padding: 0 1rem 0 0.3rem;
    border: var(--hairline) solid var(--right);
    border-radius: 2rem;
    background: var(--panel);
    font-weight: 650;
    text-align: center;
    animation: pop 0.4s 0.4s var(--ease) backwards;
  }
</style>
