<!-- Covers the scene while the room's screen is blank. On one screen the room is watching, so it covers the whole window. -->
<script lang="ts">
  import { t } from '../../words/words.svelte';

  const { fillsWindow, onclick }: { fillsWindow: boolean; onclick: () => void } = $props();
</script>

<button class={{ whole: fillsWindow }} {onclick}>
  <span class={{ unseen: fillsWindow }}>{t('console.blank')}</span>
</button>

<style>
  button {
    position: absolute;
    inset: 0;
    z-index: 9;
    padding: 2rem;
    border-radius: var(--radius);
    background: black;
    color: var(--muted);
    font-size: 2.2rem;
    forced-color-adjust: none;
  }
  .whole {
    position: fixed;
    border-radius: 0;
  }
</style>
