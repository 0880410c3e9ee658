<!-- Picks a pack. It draws nothing unless a pack is chosen in the VariantPicker that shares its `choice`. -->
<script lang="ts">
  import type { VariantChoice } from '../../contract/replies';
  import Select from '../controls/Select.svelte';
  import { t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';
  import { packChoices } from '../words/names';

  let { choice = $bindable() }: { choice: VariantChoice } = $props();
  const { packs } = $derived(app.lobby.shows[choice.setup.show]);
</script>

{#if choice.pack}
  <Select
    label={t('packs.which')}
    hideLabel
    options={packChoices(packs)}
    bind:value={
      () => choice.pack?.id ?? '', (id) => (choice = packs.find(({ pack }) => pack?.id === id) ?? choice)
    }
  />
{/if}
