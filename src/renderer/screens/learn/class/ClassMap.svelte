<!-- The class's heat map. A large class stands in two tables side by side, so that every name reads across and fits. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { Pupil } from '../../../../contract/learning';
  import { bandOf, percentRight } from '../../../../engine/learning/bands';
  import type { Tally } from '../../../../engine/learning/history';
  import type { TopicProgress } from '../../../../engine/learning/progress';
  import { percent } from '../../../../messages/figures';
  import { message } from '../../../../messages/message';
  import TopicArt from '../../../art/topics/TopicArt.svelte';
  import PlayerName from '../../../controls/PlayerName.svelte';
  import { starsIn } from '../../../pickers/stretches';
  import { say, t } from '../../../words/words.svelte';
  import { blocksOf, tallyOf } from './class-map';

  interface Props {
    pupils: readonly Pupil[];
    /** The whole class, of whom `pupils` may be one page. */
    everyone: readonly Pupil[];
    topics: readonly TopicProgress[];
    /** The number that each square shows. Its colour and shape always follow the share of right answers. */
    figure: 'share' | 'stars';
  }
  const { pupils, everyone, topics, figure }: Props = $props();
  /** With more columns than this across the map, the topics are named in a key instead of under their pictures. */
  const MOST_NAMED = 7;
  /** With more columns than this, a square has room for its digits alone. */
  const MOST_WIDE = 16;
  const blocks = $derived(blocksOf(pupils));
  const hasTotals = $derived(pupils.length > 1);
  const columns = $derived(blocks.length * topics.length);
  const isNamed = $derived(columns <= MOST_NAMED);
  const isWide = $derived(columns <= MOST_WIDE);
  const shareOf = (tally: Tally): string =>
    isWide ? say(percent(percentRight(tally) / 100)) : String(percentRight(tally));
</script>

<div
  class={['map', { named: isNamed, narrow: !isWide, split: blocks.length > 1 }]}
  style:--rows={(blocks[0]?.length ?? 0) + Number(hasTotals)}
  style:--columns={topics.length}
>
  {#each blocks as block, index (index)}
    <table aria-label={t('class.grid')}>
      <thead>
        <tr>
          <th scope="col" class="corner"><span class="unseen">{t('classReport.column.pupil')}</span></th>
          {#each topics as topic (topic.id)}
            <th scope="col" title={say(topic.name)}>
              <span class="topic">
                <TopicArt {topic} /><span class={{ unseen: !isNamed }}>{say(topic.name)}</span>
              </span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each block as { id, name, badge, topics: played } (id)}
          <tr>
            <th scope="row" title={name}><span class="row"><PlayerName {name} {badge} /></span></th>
            {#each topics as topic (topic.id)}
              {const own = $derived(played.find(({ id }) => id === topic.id) ?? topic)}
              {const { right, asked } = $derived(own)}
              {const stars = $derived(starsIn([own]))}
              {const standing = $derived(
                asked > 0 ? message('class.cell', { right, asked, stars }) : message('heat.new'),
              )}
              <td
                class={['mastery', bandOf(own)]}
                title={t('class.cellTip', { name, topic: topic.name, standing })}
              >
                {#if asked > 0}<span class="figure" aria-hidden="true">
                    {#if figure === 'share'}{shareOf(own)}{:else}{stars}{#if isWide}<Star />{/if}{/if}
                  </span>{/if}
                <span class="unseen">{say(standing)}</span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
      <!-- The totals are everyone's, so they stand once, under the last name. -->
      {#if hasTotals && index === blocks.length - 1}
        <tfoot>
          <tr>
            <th scope="row">{t('class.everyone')}</th>
            {#each topics as { id } (id)}
              {const together = $derived(tallyOf(everyone, id))}
              <td class={['mastery', bandOf(together)]} title={t('class.together', { ...together })}>
                <span class="figure" aria-hidden="true">{shareOf(together)}</span>
                <span class="unseen">{t('class.together', { ...together })}</span>
              </td>
            {/each}
          </tr>
        </tfoot>
      {/if}
    </table>
  {/each}
</div>
{#if !isNamed}
  <ul class="row" aria-hidden="true">
    {#each topics as topic (topic.id)}<li class="row"><TopicArt {topic} />{say(topic.name)}</li>{/each}
  </ul>
{/if}

<style>
  .map {
    --head: 3rem;
    --art-size: 2.6rem;
    --name: 12rem;
    --space: 0.2rem;
    display: flex;
    flex: 0 1 calc(var(--head) + var(--rows) * 4.6rem);
    gap: 1rem;
    align-items: start;
    justify-content: center;
    min-height: 0;
    container-type: size;
  }
  .named {
    --head: 7.4rem;
    --art-size: 3.7rem;
  }
  .split {
    --name: 8.5rem;
    --space: 0.1rem;

    &.named {
      --head: 5.8rem;
      --art-size: 2.4rem;
    }
    &.narrow {
      --head: 2rem;
      --name: 7rem;
      --art-size: min(1.9rem, 24rem / var(--columns));
    }
  }
  table {
    --row: calc((100cqh - var(--head) - 2 * var(--space)) / var(--rows) - var(--space));
    --badge-size: min(2.6rem, var(--row) - 0.1rem);
    max-width: calc(var(--name) + var(--columns) * 14rem);
    border-collapse: separate;
    border-spacing: var(--space);
    font-size: clamp(0.88rem, var(--row) * 0.6, 1.4rem);
    line-height: 0.85;
  }
  tr {
    height: auto;
  }
  th,
  td {
    position: relative;
    height: var(--row);
    padding: 0;
  }
  thead th {
    height: var(--head);
    color: var(--text);
    line-height: 1.05;
    vertical-align: top;
    white-space: normal;
  }
  .corner {
    width: var(--name);
  }
  .topic {
    display: grid;
    gap: 0.3rem;
    justify-items: center;
    text-align: center;
    text-wrap: balance;
  }
  tbody th {
    padding-right: 0.3rem;
    font-weight: 550;

    .row {
      height: var(--row);
      line-height: 1.25;
    }
  }
  .figure {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
  }
  .narrow td {
    font-size: 0.88rem;
    font-weight: 450;
    font-variant-numeric: normal;
    letter-spacing: -0.04em;
  }
  /* One or two answers say little, so their number stays in the background. */
  td.early {
    color: #9c9dcc;
  }
  tfoot th {
    color: var(--accent);
    font-weight: 700;
  }
  tfoot td {
    border-top: min(0.5rem, var(--row) / 8) solid var(--panel);
    font-weight: 700;
  }
  ul {
    --art-size: 1.2rem;
    flex-wrap: wrap;
    gap: 0.05rem 0.9rem;
    justify-content: center;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  li {
    gap: 0.3rem;
  }
</style>
