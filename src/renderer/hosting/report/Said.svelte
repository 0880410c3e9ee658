<!-- Some of a question's words, such as an answer. The app's own sums are drawn as maths. -->
<script lang="ts">
  import type { ReportedQuestion } from '../../../engine/hosting/report-questions';
  import type { Value } from '../../../messages/message';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';
  import { say } from '../../words/words.svelte';

  const { result, said }: { result: ReportedQuestion; said: Value } = $props();
</script>

{#if result.question.isSum}<Maths line={said} />{:else}<Prose text={say(said)} />{/if}
