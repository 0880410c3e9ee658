<!-- One row of tables to tick: the times tables, or their divisions. -->
<script lang="ts">
  import { OFFERED_TABLES, type TableOperation } from '../../engine/quick-fire/limits';
  import { t } from '../words/words.svelte';
  import { SIGNS } from './words';

  interface Props {
    operation: TableOperation;
    ticked: number[];
    onchange: (ticked: number[]) => void;
  }
  const { operation, ticked, onchange }: Props = $props();
  const hasAll = $derived(OFFERED_TABLES.every((table) => ticked.includes(table)));
  const toggle = (table: number): void =>
    onchange(OFFERED_TABLES.filter((each) => ticked.includes(each) !== (each === table)));
</script>

<fieldset>
  <legend class="eyebrow">{t(operation === 'multiply' ? 'learn.timesTables' : 'learn.divisions')}</legend>
  <div>
    {#each OFFERED_TABLES as table (table)}
      <label>
        <input
          class="covering"
          type="checkbox"
          checked={ticked.includes(table)}
          onchange={() => toggle(table)}
        />
        {SIGNS[operation]}{table}
      </label>
    {/each}
    <label class="all">
      <input
        class="covering"
        type="checkbox"
        checked={hasAll}
        onchange={() => onchange(hasAll ? [] : [...OFFERED_TABLES])}
      />
      {t('quickFire.all')}
    </label>
  </div>
</fieldset>

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    height: 4.45rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(var(--raised), var(--panel));
    font-size: 1.65rem;
    font-weight: 650;

    &:hover {
      border-color: #fff;
    }
    &:has(:checked) {
      border-color: #fff;
      background: var(--light-fill);
      color: var(--ink);

      @media (forced-colors: active) {
        border: 0.3rem solid Highlight;
      }
    }
  }
  .all {
    flex: 1.25;
    font-size: 1.25rem;
  }
</style>
