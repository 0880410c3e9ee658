<!-- The class's heat map, laid out like a mark book: a column for each pupil, and a row for each topic. -->
<script lang="ts">
  import type { Pupil } from '../../../../contract/learning';
  import { bandOf, percentRight } from '../../../../engine/learning/bands';
  import type { TopicProgress } from '../../../../engine/learning/progress';
  import { message } from '../../../../messages/message';
  import TopicArt from '../../../art/topics/TopicArt.svelte';
  import PlayerName from '../../../controls/PlayerName.svelte';
  import { starsIn } from '../../../pickers/stretches';
  import { say, t } from '../../../words/words.svelte';

  interface Props {
    pupils: readonly Pupil[];
    topics: readonly TopicProgress[];
    /** The number that each square shows. Its colour and shape always follow the share of right answers. */
    figure: 'share' | 'stars';
  }
  const { pupils, topics, figure }: Props = $props();
  /** With more pupils than this, their names are turned on end. */
  const MOST_SIDE_BY_SIDE = 6;
</script>

<table
  class={{ narrow: pupils.length > MOST_SIDE_BY_SIDE }}
  aria-label={t('class.grid')}
  style:--rows={topics.length}
  style:--columns={pupils.length}
>
  <thead>
    <tr>
      <th scope="col" class="corner"><span class="unseen">{t('class.topic')}</span></th>
      {#each pupils as { id, name, badge } (id)}<th scope="col" title={name}>
          <PlayerName {name} {badge} />
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each topics as topic (topic.id)}
      <tr>
        <th scope="row" title={say(topic.name)}>
          <span class="row"><TopicArt {topic} /><span class="name">{say(topic.name)}</span></span>
        </th>
        {#each pupils as { id, name, topics } (id)}
          {const own = $derived(topics.find(({ id }) => id === topic.id) ?? topic)}
          {const { right, asked } = $derived(own)}
          {const stars = $derived(starsIn([own]))}
          {const standing = $derived(
            asked > 0 ? message('class.cell', { right, asked, stars }) : message('heat.new'),
          )}
          <td
            class={['mastery', bandOf(own)]}
            title={t('class.cellTip', { name, topic: topic.name, standing })}
          >
            {#if asked > 0}<span aria-hidden="true">
                {figure === 'stars' ? stars : percentRight(own)}
              </span>{/if}
            <span class="unseen">{say(standing)}</span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --row: min(3rem, (100cqh - 7.4rem) / max(var(--rows), 1) - 0.12rem);
    --art-size: min(2.4rem, var(--row) - 0.12rem);
    width: min(100%, 18rem + var(--columns) * 9rem);
    margin-inline: auto;
    border-collapse: separate;
    border-spacing: 0.12rem;
    line-height: 1;
  }
  th,
  td {
    position: relative;
    padding: 0;
    text-align: center;
  }
  thead th {
    --badge-size: 2.4rem;
    height: 3.2rem;
    color: var(--text);
    font-size: 1.1rem;
    line-height: 1.25;
    vertical-align: bottom;
  }
  .corner {
    width: 18rem;
  }
  tbody tr {
    height: var(--row);
  }
  tbody th {
    font-weight: 500;

    .row {
      gap: 0.4rem;
    }
  }
  .name {
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
  }
  /* A squarer window cuts off the end that tells two topics apart, but its rows have room for a second line. */
  @container (aspect-ratio < 1.8) {
    .narrow .name {
      line-height: 1.05;
      overflow: visible;
      text-align: start;
      white-space: normal;
    }
  }
  td {
    font-size: 1.25rem;
  }
  /* One or two answers say little, so their number stays in the background. */
  td.early {
    color: #9c9dcc;
  }
  .narrow {
    font-size: 0.95rem;

    .corner {
      width: clamp(15rem, 100cqw - var(--columns) * 1.8rem, 20rem);
    }
    thead th {
      --badge-size: 1.45rem;
      font-size: 0.98rem;
    }
    thead :global(.player-name) {
      height: 6.8rem;
      writing-mode: vertical-rl;
      flex-direction: row-reverse;
      justify-content: flex-start;
    }
    thead :global(bdi) {
      max-height: 100%;
    }
    td {
      font-size: 0.88rem;
      font-variant-numeric: normal;
      letter-spacing: -0.04em;
    }
  }
</style>
