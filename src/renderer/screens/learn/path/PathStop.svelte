<!-- One topic on the path: a checkbox with the topic's picture, the player's stars and the topic's name. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { TopicProgress } from '../../../../engine/learning/progress';
  import type { BadgeId } from '../../../../engine/records/badges';
  import BigStar from '../../../art/BigStar.svelte';
  import PlayerBadge from '../../../art/PlayerBadge.svelte';
  import TopicArt from '../../../art/topics/TopicArt.svelte';
  import { starsIn } from '../../../pickers/stretches';
  import { say, t } from '../../../words/words.svelte';
  import type { Point } from './road';

  interface Props {
    topic: TopicProgress;
    at: Point;
    isTicked: boolean;
    /** The player's badge, if this is where they are on the path. */
    badge: BadgeId | null;
    ontoggle: () => void;
    onkeydown: (event: KeyboardEvent) => void;
  }
  const { topic, at, isTicked, badge, ontoggle, onkeydown }: Props = $props();
  const id = $props.id();
  const count = $derived(starsIn([topic]));
</script>

<label
  class={{ here: badge, finished: count === topic.stars.length }}
  style:left="{at.x}%"
  style:top="{at.y}%"
>
  <input
    class="covering"
    type="checkbox"
    aria-label={say(topic.name)}
    aria-describedby={id}
    aria-current={badge ? 'step' : undefined}
    checked={isTicked}
    onchange={ontoggle}
    {onkeydown}
  />
  <span class="disc">
    <TopicArt {topic} />
    {#if isTicked}<span class="tick"><Check strokeWidth={4} /></span>{/if}
    {#if badge}<span class="pin" role="img" aria-label={t('learn.here')}><PlayerBadge {badge} /></span>{/if}
  </span>
  <span class="stars" {id} role="img" aria-label={t('learn.stars', { count, most: topic.stars.length })}>
    {#each topic.stars, index (index)}<BigStar isEarned={index < count} />{/each}
  </span>
  {#if !topic.table}<span class="name">{say(topic.name)}</span>{/if}
</label>

<style>
  label {
    --star-size: calc(var(--art-size) * 0.29);
    position: absolute;
    display: grid;
    justify-items: center;
    width: var(--stop-width);
    border-radius: var(--radius);
    translate: -50% calc(var(--art-size) / -2);
  }
  .disc {
    position: relative;
    border-radius: 50%;
    transition: transform 0.15s var(--ease);
  }
  label:hover .disc {
    transform: scale(1.06);
  }
  .finished .disc {
    box-shadow: 0 0 1.3rem 0.35rem color-mix(in srgb, var(--right) 60%, transparent);
  }
  .here .disc {
    outline: 0.25rem solid var(--gold);
    outline-offset: 0.2rem;
  }
  :checked + .disc {
    outline: 0.35rem solid #fff;
    outline-offset: 0;
  }
  .tick {
    position: absolute;
    top: -0.5rem;
    right: -0.7rem;
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: #fff;
    color: var(--ink);
    animation: pop 0.2s var(--ease);
  }
  .pin {
    --badge-size: calc(var(--art-size) * 0.56);
    position: absolute;
    right: 78%;
    bottom: 52%;
    padding: 0.2rem;
    border-radius: 50% 50% 12%;
    background: var(--gold);
    box-shadow: 0 0.2rem 0.5rem rgb(0 0 0 / 45%);
    animation: rise 0.4s var(--ease);
  }
  .stars {
    position: relative;
    display: flex;
    gap: 0.15rem;
    margin-top: calc(var(--star-size) * -0.15);
    padding: 0.15rem 0.4rem;
    border-radius: 1rem;
    background: var(--panel);
  }
  .name {
    margin-top: 0.1rem;
    padding: 0.05rem 0.4rem;
    border-radius: 0.5rem;
    font-size: var(--name-size);
    font-weight: 600;
    line-height: 1.05;
    text-align: center;
    text-shadow: 0 0.08rem 0.3rem rgb(0 0 0 / 70%);
    text-wrap-style: balance;
  }
  :checked ~ .name {
    background: #fff;
    color: var(--ink);
    text-shadow: none;
  }
</style>
