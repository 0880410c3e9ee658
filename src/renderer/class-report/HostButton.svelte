<!-- Opens the set-up screen on this class and one weak topic, with the class's other choices as they were. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import type { Named } from '../../contract/class-report';
  import { app } from '../state/app.svelte';
  import { t } from '../words/words.svelte';

  const { classId, named }: { classId: string; named: Named } = $props();
  const label = $derived(t('classReport.hostOn', { topic: named.name }));

  async function open(): Promise<void> {
    const lobby = await app.accept(window.api.call('hostLobby'));
    if (!lobby) return;
    const { plan: was, classes } = lobby;
    const lesson = classes.find(({ id }) => id === classId)?.lesson;
    const plan = { ...was, ...lesson, classId, topics: [named.subject] };
    await window.api.call('rememberPlan', { was, plan: { ...plan, way: 'everyone', from: 'topics' } });
    await app.go({ name: 'host' });
  }
</script>

<button class="button" aria-label={label} title={label} onclick={open}>
  <Presentation />{t('classReport.host')}
</button>
