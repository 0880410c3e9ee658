<!-- The debrief of Deal or No Deal, with its answer first and its evidence below. It names teams, and no pupil. -->
<script lang="ts">
  import type { Debrief as DebriefData } from '../../../engine/hosting/debrief/debrief';
  import { t } from '../../words/words.svelte';
  import Debrief from '../room/deal/Debrief.svelte';
  import ScrollingPanel from './ScrollingPanel.svelte';

  const { debrief }: { debrief: DebriefData } = $props();
  const steps = $derived([...debrief.steps.slice(-1), ...debrief.steps.slice(0, -1)]);
</script>

<ScrollingPanel label={t('report.debrief')} isDefault>
  {#each steps as step, index (step)}
    <div class={{ first: index === 0 }}><Debrief {debrief} {step} /></div>
  {/each}
</ScrollingPanel>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 30rem;
    margin-bottom: 1rem;
  }
  /* The top of the next step stays in sight, to show that there is more. */
  .first {
    height: 25rem;
  }
</style>
