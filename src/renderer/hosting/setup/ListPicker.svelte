<!-- Chooses the board or the ladder. It also has the buttons to make or edit one of the host's own. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { PrizeList } from '../../../engine/hosting/prize-lists';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../state/app.svelte';
  import { boardChoices, ladderChoices } from '../../words/names';
  import { t } from '../../words/words.svelte';
  import type { Planning } from './planning.svelte';

  const { planning, kind }: { planning: Planning; kind: PrizeList['kind'] } = $props();
  const { plan, lists } = $derived(planning);
  const field = $derived(`${kind}Id` as const);
  const list = $derived(lists.find(({ id }) => id === plan[field]));
</script>

<div class="row">
  <Select
    label={t(`${kind}.title`)}
    options={kind === 'board' ? boardChoices(lists) : ladderChoices(lists)}
    bind:value={() => plan[field], (id) => planning.change({ [field]: id })}
  />
  {#if list}
    <button
      class="button round"
      aria-label={t(`${kind}.edit`)}
      title={t(`${kind}.edit`)}
      onclick={() => (app.dialog = { name: 'prizes', kind, list })}
    >
      <Pencil />
    </button>
  {/if}
  <button class="button" onclick={() => (app.dialog = { name: 'prizes', kind })}>
    <Plus />{t(`${kind}.new`)}
  </button>
</div>

<style>
  .row {
    gap: 0.5rem;
    align-items: end;

    > :global(:first-child) {
      flex: 1;
    }
  }
  .button {
    margin-bottom: 0.1rem;
  }
</style>
