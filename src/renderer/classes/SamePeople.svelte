<!-- Asks, for each pasted name that a player has already, whether it is that player or somebody new. -->
<script lang="ts">
  import type { ClassListPreview } from '../../contract/classes';
  import { listOf } from '../../messages/message';
  import { t } from '../words/words.svelte';

  type Namesake = ClassListPreview['added'][number];
  let { namesakes, ticked = $bindable() }: { namesakes: Namesake[]; ticked: string[] } = $props();
  const names = $derived(namesakes.map(({ name }) => name));

  const answerFor = ({ name, playerIn }: Namesake): string =>
    playerIn.length > 0
      ? t('classes.same.inClass', { name, classes: listOf(playerIn) })
      : t('classes.same.player', { name });

  function tick(changed: string[], isTicked: boolean): void {
    ticked = [...ticked.filter((name) => !changed.includes(name)), ...(isTicked ? changed : [])];
  }
</script>

{#snippet box(label: string, own: string[])}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => own.every((name) => ticked.includes(name)), (isTicked) => tick(own, isTicked)}
    />
    {label}
  </label>
{/snippet}

<div role="group" aria-label={t('classes.same.title')}>
  <h3>{t('classes.same.title')}</h3>
  <p class="muted">{t('classes.same.about')}</p>
  {#if names.length > 2}<strong>{@render box(t('classes.same.all'), names)}</strong>{/if}
  {#each namesakes as each (each.name)}{@render box(answerFor(each), [each.name])}{/each}
</div>

<style>
  div {
    padding: 0.5rem 0.8rem;
    border: var(--hairline) solid var(--sky);
    border-radius: var(--radius);
  }
  h3 {
    color: var(--sky);
    font-size: 1.1rem;
  }
  p {
    font-size: 1rem;
  }
  label {
    min-height: 2.4rem;
    padding-block: 0.2rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
  }
</style>
