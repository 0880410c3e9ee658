<!-- The live region stays in the page while it is empty, or a screen reader would miss its first message. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Lock from '@lucide/svelte/icons/lock';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Status } from './play/status';
  import { t } from './words/words.svelte';

  const { status }: { status: Status | null } = $props();
  const ICONS = { plain: null, busy: Ellipsis, sent: Check, locked: Lock, trouble: TriangleAlert };
  const Icon = $derived(status && ICONS[status.tone]);
</script>

<footer>
  <div role="status">
    {#if status}
      <p class={status.tone}>
        {#if Icon}<Icon strokeWidth={3} />{/if}
        <strong>{t(status.id)}</strong>
        {#if status.more}<span>{t(status.more)}</span>{/if}
      </p>
    {/if}
  </div>
</footer>

<style>
  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
  }
  /* Two lines fit, so that a new message never moves the buttons under a finger. */
  p {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    justify-content: center;
    min-height: calc(2.7rem + env(safe-area-inset-bottom));
    padding: 0.15rem 0.8rem calc(0.15rem + env(safe-area-inset-bottom));
    background: var(--night);
    line-height: 1.15;
    text-align: center;

    @media (max-height: 420px) {
      min-height: calc(1.9rem + env(safe-area-inset-bottom));
    }
  }
  span {
    font-size: 0.9rem;
  }
  .sent {
    background: #fff;
    color: var(--ink);
  }
  .locked {
    background: var(--sky);
    color: var(--ink);
  }
  .trouble {
    background: var(--paint-orange);
    color: var(--ink);
  }
</style>
