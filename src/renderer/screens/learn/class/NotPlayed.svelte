<!-- The pupils with no answers, who would only be blank rows. They take the room that the map leaves. -->
<script lang="ts">
  import type { Pupil } from '../../../../contract/learning';
  import PlayerName from '../../../controls/PlayerName.svelte';
  import { t } from '../../../words/words.svelte';

  const { pupils }: { pupils: readonly Pupil[] } = $props();
  const id = $props.id();
</script>

<div class="waiting">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <section class="scrolls" aria-labelledby={id} tabindex="0">
    <h3 {id}>{t('class.notPlayed', { count: pupils.length })}</h3>
    <ul>
      {#each pupils as { id, name, badge } (id)}
        <li class="row muted" title={name}><PlayerName {name} {badge} /></li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .waiting {
    flex: 1 0 1.8rem;
    margin-top: 0.2rem;
    container-type: size;
  }
  section {
    --badge-size: 2.1rem;
    height: 100%;
    padding: 0.7rem 1rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--veil);
  }
  h3 {
    margin-bottom: 0.5rem;
    font-size: 1.2rem;
    font-weight: 600;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.4rem 0.8rem;
  }
  @container (height > 21rem) {
    ul {
      --badge-size: 2.5rem;
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
  @container (height < 7rem) {
    section {
      --badge-size: 1.3rem;
      display: flex;
      gap: 1.2rem;
      align-items: start;
      padding-block: 0;
    }
    h3,
    li {
      height: 1.8rem;
      margin: 0;
      font-size: 1rem;
      line-height: 1.8rem;
      white-space: nowrap;
    }
    ul {
      flex: 1;
      row-gap: 0;
    }
  }
</style>
