<!-- A show's modes or Bankers. -->
<script lang="ts">
  import type { VariantChoice } from '../../contract/replies';
  import { message } from '../../messages/message';
  import Choice from '../controls/Choice.svelte';
  import { t } from '../words/words.svelte';
  import { app } from './app.svelte';

  let { choice = $bindable(), hideLabel }: { choice: VariantChoice; hideLabel?: boolean } = $props();

  const { show } = $derived(choice.setup);
  const { variants } = $derived(app.lobby.shows[show]);
</script>

<Choice
  label={t(`${show}.variants`)}
  {hideLabel}
  options={variants.map(({ variant }) => [variant, message(`${variant}.name`)] as const)}
  bind:value={
    () => choice.variant, (picked) => (choice = variants.find(({ variant }) => variant === picked) ?? choice)
  }
/>
