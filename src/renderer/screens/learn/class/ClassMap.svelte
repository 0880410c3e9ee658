<!-- The class's heat map, laid out like a mark book: a column for each pupil, and a row for each topic. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Pupil } from '../../../../contract/learning';
  import { bandOf, percentRight } from '../../../../engine/learning/bands';
  import type { TopicProgress } from '../../../../engine/learning/progress';
  import { percent } from '../../../../messages/figures';
  import { message } from '../../../../messages/message';
  import TopicArt from '../../../art/topics/TopicArt.svelte';
  import PlayerName from '../../../controls/PlayerName.svelte';
  import { starsIn } from '../../../pickers/stretches';
  import { say, t } from '../../../words/words.svelte';
  import { tallyOf } from './class-map';

  interface Props {
    pupils: readonly Pupil[];
    /** The whole class, of whom `pupils` may be one page. */
    everyone: readonly Pupil[];
    topics: readonly TopicProgress[];
    /** The number that each square shows. Its colour and shape always follow the share of right answers. */
    figure: 'share' | 'stars';
  }
  const { pupils, everyone, topics, figure }: Props = $props();
  /** With more pupils than this, their names are turned on end. */
  const MOST_SIDE_BY_SIDE = 6;
  /** Up to this many rows are tall enough for a topic's name to take two lines. */
  const MOST_ROOMY = 12;
  const isNarrow = $derived(pupils.length > MOST_SIDE_BY_SIDE);
</script>

<table
  class={{ narrow: isNarrow, roomy: topics.length <= MOST_ROOMY }}
  aria-label={t('class.grid')}
  style:--rows={topics.length}
  style:--columns={pupils.length}
>
  <thead>
    <tr>
      <th scope="col" class="corner">
        <span class="unseen">{t('class.topic')}</span>{#if isNarrow && topics.length > 0}<span
            class="whole muted"
            aria-hidden="true"
          >
            {t('class.title')}
          </span>{/if}
      </th>
      {#each pupils as { id, name, badge } (id)}<th scope="col" title={name}>
          <PlayerName {name} {badge} />
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each topics as topic (topic.id)}
      {const together = $derived(tallyOf(everyone, topic.id))}
      <tr>
        <th scope="row" title={say(topic.name)}>
          <span class="row">
            <TopicArt {topic} /><span class="name">{say(topic.name)}</span>
            {#if isNarrow && together.asked > 0}<span
                class={['together mastery', bandOf(together)]}
                title={t('class.together', { ...together })}
              >
                <span aria-hidden="true">{say(percent(percentRight(together) / 100))}</span><span
                  class="unseen"
                >
                  {t('class.together', { ...together })}
                </span>
              </span>{/if}
          </span>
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
                <!-- A narrow square has no room for three digits. -->
                {#if figure === 'stars'}{stars}{:else if isNarrow && right === asked}<Check
                    strokeWidth={3}
                  />{:else}{percentRight(own)}{/if}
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
  .whole {
    display: block;
    padding-right: 0.6rem;
    text-align: right;
  }
  .together {
    flex: none;
    width: 2.9rem;
    margin: 0 0.4rem 0 auto;
    border-radius: 1rem;
    font-weight: 650;
    line-height: 1.25;
  }
  td :global(svg) {
    display: block;
    margin: auto;
  }
  .name {
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
  }
  /* An ellipsis would cut off the end that tells two topics apart, so a name wraps wherever its row has the room. */
  .roomy .name {
    overflow: visible;
    line-height: 1.05;
    text-align: start;
    white-space: normal;
  }
  @container (aspect-ratio < 2) {
    .narrow .name {
      overflow: visible;
      line-height: 0.95;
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
      width: clamp(19rem, 100cqw - var(--columns) * 1.55rem, 24rem);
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
