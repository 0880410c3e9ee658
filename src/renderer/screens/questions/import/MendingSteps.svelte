<!-- How to bring in what an import left out. It is mended at its source, because the preview holds no question for it. -->
<script lang="ts">
  import FilePen from '@lucide/svelte/icons/file-pen';
  import FileSearch from '@lucide/svelte/icons/file-search';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { t } from '../../../words/words.svelte';

  const STEPS = [
    { name: 'find', Icon: FileSearch, paint: 'var(--paint-blue)' },
    { name: 'mend', Icon: FilePen, paint: 'var(--paint-violet)' },
    { name: 'again', Icon: FileUp, paint: 'var(--paint-green)' },
  ] as const;
</script>

<div class="stack">
  <h2>{t('packImport.steps')}</h2>
  <ol>
    {#each STEPS as { name, Icon, paint }, index (name)}
      <li>
        <span class="tile" style:background={paint} aria-hidden="true">
          <Icon strokeWidth={1.7} /><b>{index + 1}</b>
        </span>
        {t(`packImport.steps.${name}`)}
      </li>
    {/each}
  </ol>
  <p class="muted">{t('packImport.steps.later')}</p>
</div>

<style>
  div {
    gap: 1.8rem;
    margin-block: auto;
    padding: 1.5rem;
    text-align: center;
  }
  h2 {
    font-size: 1.8rem;
    font-weight: 700;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.5rem;
  }
  li {
    display: grid;
    gap: 1rem;
    align-content: start;
    justify-items: center;
    padding-top: 0.6rem;
    font-size: 1.2rem;
    font-weight: 550;
    text-wrap: balance;
  }
  .tile {
    position: relative;
    display: grid;
    place-items: center;
    width: 6rem;
    height: 6rem;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 2.8rem;
  }
  b {
    position: absolute;
    inset: -0.6rem auto auto -0.6rem;
    width: 2rem;
    border-radius: 50%;
    background: var(--text);
    font-size: 1.2rem;
    line-height: 2rem;
  }
</style>
