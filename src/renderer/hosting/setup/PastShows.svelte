<script lang="ts">
  import type { PastShowsPage } from '../../../contract/reports';
  import { message } from '../../../messages/message';
  import Empty from '../../controls/Empty.svelte';
  import Pager from '../../controls/Pager.svelte';
  import Select from '../../controls/Select.svelte';
  import { app } from '../../state/app.svelte';
  import { deleteItem } from '../../state/stored-data';
  import { t } from '../../words/words.svelte';
  import PastShowCard from './PastShowCard.svelte';

  const MOST_TALL_CARDS = 3;

  let past = $state.raw<PastShowsPage | null>(null);

  async function turnTo(page: number, classId = past?.classId ?? null): Promise<void> {
    past = await app.accept(window.api.call('pastShows', { page, classId }));
  }
  void turnTo(0, null);

  const remove = (id: string): Promise<void> =>
    deleteItem({ kind: 'show', id }, () => turnTo(past?.page ?? 0));
</script>

<section class={{ panel: past?.pages === 0 }} aria-label={t('host.past')}>
  {#if past?.pages === 0}
    <Empty title={t('host.noneTitle')} text={t('host.none')} />
  {:else if past}
    {const { page, pages, shows, classes, classId } = $derived(past)}
    {const isTall = $derived(pages === 1 && shows.length <= MOST_TALL_CARDS)}
    <div class="row spread">
      <div class="filter">
        {#if classes.length > 0}
          <Select
            label={t('past.class')}
            hideLabel
            options={[
              ['', message('past.allClasses')],
              ...classes.map(({ id, name }) => [id, name] as const),
            ]}
            bind:value={() => classId ?? '', (chosen: string) => turnTo(0, chosen || null)}
          />
        {/if}
      </div>
      <Pager
        {pages}
        backLabel={t('pager.newer')}
        onLabel={t('pager.older')}
        bind:page={() => page, (wanted: number) => turnTo(wanted)}
      />
    </div>
    <ul class={['scrolls', { isTall }]}>
      {#each shows as show (show.id)}<PastShowCard {show} {isTall} ondelete={() => remove(show.id)} />{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  .filter {
    width: 16rem;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: max-content;
    gap: 0.6rem;
  }
  .isTall {
    display: flex;
    gap: 1rem;
    justify-content: center;
  }
</style>
