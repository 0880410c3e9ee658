<!-- The class's headline: the topic to work on next and the ways to do so, or why there is none. -->
<script lang="ts">
  import type { Named } from '../../../../contract/class-report';
  import type { Pupil } from '../../../../contract/learning';
  import { bandOf } from '../../../../engine/learning/bands';
  import TopicArt from '../../../art/topics/TopicArt.svelte';
  import HostButton from '../../../class-report/HostButton.svelte';
  import WorksheetButton from '../../../class-report/WorksheetButton.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { tallyOf, weakestOf } from './class-map';

  const { pupils, classId }: { pupils: readonly Pupil[]; classId: string | null } = $props();
  const topic = $derived(weakestOf(pupils));
</script>

{#if topic}
  {const named: Named = $derived({ subject: topic.id, name: topic.name, topic, packTitle: null })}
  {const isKnown = $derived(bandOf(tallyOf(pupils, topic.id)) === 'known')}
  <div class="row lead">
    <TopicArt {topic} />
    <h2>
      <span class="eyebrow">{t(isKnown ? 'class.lowest' : 'class.next')}</span>
      {say(topic.name)}
    </h2>
  </div>
  {#if classId}<HostButton {classId} {named} />{/if}
  <WorksheetButton subjects={[named]} isMain />
{:else}
  <h2 class="lead">{t('class.tooEarly')}</h2>
{/if}

<style>
  .lead {
    --art-size: 3.6rem;
    flex: 1;
    min-width: 0;
    margin-left: 0.6rem;
  }
  h2 {
    font-size: 1.4rem;
    font-weight: 650;
    line-height: 1.05;
  }
  .eyebrow {
    display: block;
    margin-bottom: 0.2rem;
  }
</style>
