<!-- Opens the worksheet dialog on some weak topics. A sheet has one source, so a pack is used only if no topic is weak. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { Named } from '../../contract/class-report';
  import { listOf } from '../../messages/message';
  import { app } from '../state/app.svelte';
  import { packChoices } from '../words/names';
  import { t } from '../words/words.svelte';

  /** A button that is not the page's main one stands among others like it, so its name says which topic it is for. */
  const { subjects, isMain = false }: { subjects: readonly Named[]; isMain?: boolean } = $props();
  const onTopics = $derived(subjects.filter(({ topic }) => topic));
  const pack = $derived(
    packChoices(app.lobby.shows.millionaire.packs).find(([, title]) => title === subjects[0]?.packTitle),
  );
  const names = $derived(onTopics.length > 0 ? onTopics.map(({ name }) => name) : [pack?.[1] ?? '']);
  const label = $derived(t('classReport.worksheetOn', { topics: listOf(names) }));

  function open(): void {
    const topics = onTopics.map(({ subject }) => subject);
    app.dialog = topics.length > 0 ? { name: 'worksheet', topics } : { name: 'worksheet', packId: pack?.[0] };
  }
</script>

{#if onTopics.length > 0 || pack}
  <button
    class={['button', { primary: isMain }]}
    aria-label={isMain ? undefined : label}
    title={label}
    onclick={open}
  >
    <Printer />{t('classReport.worksheet')}
  </button>
{/if}
