<script lang="ts">
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import Projector from '@lucide/svelte/icons/projector';
  import { t } from '../words/words.svelte';
  import { app } from './app.svelte';

  const toggle = (): unknown => app.accept(window.api.call('setProjector', { isOpen: !app.isProjecting }));
</script>

<button class="button" onclick={toggle}>
  {#if app.isProjecting}<MonitorOff />{t('projector.close')}{:else}<Projector />{t('projector.open')}{/if}
</button>
