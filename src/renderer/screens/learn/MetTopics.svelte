<!-- The topics that the player has met, with their stars. Progress shows these until the player meets the tables. -->
<script lang="ts">
  import type { TopicProgress } from '../../../engine/learning/progress';
  import TopicArt from '../../art/topics/TopicArt.svelte';
  import Stars from '../../controls/Stars.svelte';
  import { say, t } from '../../words/words.svelte';

  const MOST_SHOWN = 9;
  const { topics }: { topics: TopicProgress[] } = $props();

  const mostAsked = $derived(
    topics
      .filter(({ asked }) => asked > 0)
      .sort((a, b) => b.asked - a.asked)
      .slice(0, MOST_SHOWN),
  );
</script>

<h2 id="met-topics" class="eyebrow">{t('learn.topics')}</h2>
<ul>
  {#each mostAsked as topic (topic.id)}
    <li class="row">
      <TopicArt {topic} />
      <p>
        <strong>{say(topic.name)}</strong><span class="muted">
          {t('progress.tally', { right: topic.right, asked: topic.asked })}
        </span>
      </p>
      <Stars stars={topic.stars} />
    </li>
  {/each}
</ul>

<style>
  ul {
    --art-size: 3rem;
    --star-size: 1.4rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  li {
    flex: 0 1 4.3rem;
  }
  p {
    display: grid;
    flex: 1;
    line-height: 1.1;
  }
</style>
