<!-- Offers to update the pack that a file seems to have made before, and counts what the update would change. -->
<script lang="ts">
  import type { Preview } from '../../../../contract/packs';
  import { message } from '../../../../messages/message';
  import Choice from '../../../controls/Choice.svelte';
  import { t } from '../../../words/words.svelte';

  interface Props {
    earlier: NonNullable<Preview['earlier']>;
    onchoose: (isUpdate: boolean) => void;
  }
  const { earlier, onchoose }: Props = $props();
  const { title, effect } = $derived(earlier);
  const CHANGES = ['added', 'changed', 'removed'] as const;
</script>

<div class="stack earlier">
  <p>
    <span class="muted">{t('packImport.again')}</span><br />
    <strong><bdi translate="no">{title}</bdi></strong>
  </p>
  <Choice
    label={t('packImport.again')}
    hideLabel
    options={[
      [false, message('packImport.again.add')],
      [true, message('packImport.again.update')],
    ]}
    bind:value={() => effect !== undefined, onchoose}
  />
  {#if effect}
    <div class="stack" role="status">
      <ul>
        {#each CHANGES as change (change)}
          <li class={{ muted: effect[change] === 0 }}>
            <b>{effect[change]}</b>
            {t(`packImport.again.${change}`)}
          </li>
        {/each}
      </ul>
      <p class="muted small">
        {#if effect.removed > 0}{t('packImport.again.recoverable')}{/if}
        {t('packImport.again.topTen')}
      </p>
      {#if effect.lostPictures}
        <p class="problem small">{t('packImport.again.lostPictures', { count: effect.lostPictures })}</p>
      {/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 0.5rem;
  }
  .earlier {
    --segment-padding: 0.5em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
  li {
    display: grid;
    padding: 0.35rem 0;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 1rem;
    line-height: 1.15;
    text-align: center;
  }
  b {
    font-size: 1.6rem;
  }
  .small {
    font-size: 1rem;
    line-height: 1.25;
  }
</style>
