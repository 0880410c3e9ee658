<script lang="ts">
  import { HOSTED_BANKERS } from '../../../../engine/hosting/limits';
  import { message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import { t } from '../../../words/words.svelte';
  import ListPicker from './ListPicker.svelte';
  import type { Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const { banker } = $derived(planning.plan);
</script>

<ListPicker {planning} kind="board" />
<Choice
  label={t('deal.variants')}
  options={HOSTED_BANKERS.map((each) => [each, message(`host.banker.${each}`)] as const)}
  bind:value={() => banker, (banker) => planning.change({ banker })}
/>
<p class="muted">{t(`deal/${banker}.about`)}</p>
