<script lang="ts">
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import Projector from '@lucide/svelte/icons/projector';
  import { t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';

  async function toggle(): Promise<void> {
    const isOpen = !app.isProjecting;
    const displays = isOpen ? await app.accept(window.api.call('projectorDisplays')) : null;
    if (displays && displays.length > 1) app.dialog = { name: 'displays', displays };
    else await app.accept(window.api.call('setProjector', { isOpen }));
  }
</script>

<button class="button" onclick={toggle}>
  {#if app.isProjecting}<MonitorOff />{t('projector.close')}{:else}<Projector />{t('projector.open')}{/if}
</button>
