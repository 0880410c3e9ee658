<!--
  Picks one of a show's variants: a mode, a Banker, topics or a pack. The pickers in this folder are shared by several
  screens. Unlike plain controls, they get their options from the app's state or from main.
-->
<script lang="ts">
  import type { VariantChoice } from '../../contract/replies';
  import { variantName } from '../../messages/variant-name';
  import Choice from '../controls/Choice.svelte';
  import { t } from '../words/words.svelte';
  import { app } from '../state/app.svelte';

  interface Props {
    choice: VariantChoice;
    hideLabel?: boolean;
    /** Offers the variants that have a top ten: not the one on topics, but any replaced one that has scores. */
    onlyRanked?: boolean;
  }
  let { choice = $bindable(), hideLabel, onlyRanked }: Props = $props();

  const { show } = $derived(choice.setup);
  const { variants, replaced, onTopics, packs } = $derived(app.lobby.shows[show]);
  const all = $derived([
    ...variants,
    ...(onlyRanked ? replaced : onTopics ? [onTopics] : []),
    ...packs.slice(0, 1),
  ]);
</script>

<Choice
  label={t(`${show}.variants`)}
  {hideLabel}
  options={all.map(({ variant }) => [variant, variantName(variant)] as const)}
  bind:value={
    () => choice.variant, (picked) => (choice = all.find(({ variant }) => variant === picked) ?? choice)
  }
/>
