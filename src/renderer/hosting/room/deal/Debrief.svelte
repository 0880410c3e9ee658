<!-- One step of the debrief, which answers "Who made the best choice?". It fills its parent, in the room or in a report. -->
<script lang="ts">
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import type { DebriefStep } from '../../../../engine/hosting/modes/shared-case-lesson';
  import DebriefAnswer from './DebriefAnswer.svelte';
  import DebriefPage from './DebriefPage.svelte';
  import { stepTitle } from './lesson-words';
  import OffersChart from './OffersChart.svelte';
  import Outcomes from './Outcomes.svelte';
  import TrialChart from './TrialChart.svelte';

  const {
    debrief,
    step,
    isAnimated = false,
  }: { debrief: Debrief; step: DebriefStep; isAnimated?: boolean } = $props();
  const title = $derived(stepTitle(debrief, step));
</script>

{#if step === 'offers'}
  <OffersChart {debrief} />
{:else if step === 'outcomes'}
  <Outcomes {debrief} />
{:else if step === 'trial' && debrief.trial}
  <TrialChart {debrief} trial={debrief.trial} {isAnimated} />
{:else}
  <DebriefPage {title}><DebriefAnswer {debrief} /></DebriefPage>
{/if}
