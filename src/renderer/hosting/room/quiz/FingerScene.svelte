<!-- Fastest Finger: the question and a count of the answers, and then the right order beside the fastest five. -->
<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Zap from '@lucide/svelte/icons/zap';
  import type { FastestFingerView } from '../../../../engine/hosting/view';
  import QuestionPlate from '../../../shows/millionaire/board/QuestionPlate.svelte';
  import ResponseInput from '../../../shows/millionaire/board/ResponseInput.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Badge from '../../teams/Badge.svelte';
  import TeamName from '../../teams/TeamName.svelte';
  import { timeTaken } from './finger-words';
  import Lights from './Lights.svelte';

  const { finger }: { finger: FastestFingerView } = $props();
  const { question, phase, asked, responded, right, fastest } = $derived(finger);
  const hasList = $derived(fastest.length > 0);
  const isDeadHeat = $derived(fastest.length > 1 && fastest[0]?.afterMs === fastest[1]?.afterMs);
  /** The names appear from the slowest up, this far apart. */
  const STAGGER_SECONDS = 0.25;
</script>

<section class={{ hasList }} aria-label={t('next.fastest-finger')}>
  <h2 class="row"><Zap fill="currentColor" />{t('next.fastest-finger')}</h2>
  <div class="floor">
    <div class="asking"><QuestionPlate {question} /></div>
    <div class="things">
      {#if phase !== 'question'}<ResponseInput {question} isNarrow={hasList} />{/if}
    </div>
  </div>
  {#if hasList}
    <div class="fastest">
      <ol aria-label={t('finger.fastest')}>
        {#each fastest as seat, index (seat.id)}
          <li
            class={['row', { winner: index === 0 }]}
            style:animation-delay="{(fastest.length - 1 - index) * STAGGER_SECONDS}s"
          >
            <Badge {seat} />
            <span class="name"><TeamName name={seat.name} largest={index === 0 ? 2.6 : 1.9} /></span>
            {#if index === 0}<Armchair />{/if}
            <strong>{say(timeTaken(seat.afterMs, fastest))}</strong>
          </li>
        {/each}
      </ol>
      {#if isDeadHeat}<p>{t('finger.deadHeat')}</p>{/if}
    </div>
  {/if}
  <div class="row count">
    {#if phase === 'reveal'}
      <Lights count={asked} lit={right} isJudged />
      <p>{t('room.rightOfAll', { right, count: asked })}</p>
    {:else}
      <Lights count={asked} lit={responded} />
      <p>
        {responded > 0
          ? t('room.answered', { count: responded, asked })
          : t('room.playing', { count: asked })}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 3.4rem minmax(0, 1fr) 3.8rem / minmax(0, 1fr);
    gap: 0.6rem 2rem;
  }
  .hasList {
    --plate-point: 1.6rem;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
  }
  h2,
  .count {
    grid-column: 1 / -1;
    justify-content: center;
  }
  h2 {
    color: var(--accent);
    font-size: 2.6rem;
    font-weight: 750;
  }
  .floor {
    display: grid;
    grid-template: minmax(0, 11rem) auto / minmax(0, 1fr);
    gap: 0.7rem;
    align-content: center;

    .hasList & {
      grid-template-rows: minmax(0, 8rem) auto;
    }
  }
  .asking {
    display: flex;
  }
  .things {
    min-height: 10.2rem;
    zoom: 1.45;

    .hasList & {
      zoom: 1;
    }
  }
  .fastest,
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    justify-content: center;
    min-height: 0;
  }
  .fastest p {
    color: var(--sky);
    font-size: 1.3rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  li {
    --badge: 2.6rem;
    height: 4.1rem;
    min-height: 0;
    padding: 0 1.1rem 0 0.8rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 1.7rem;
    white-space: nowrap;
    animation: rise 0.4s var(--ease) backwards;
  }
  .winner {
    --badge: 3.6rem;
    height: 6.4rem;
    border: 0.2rem solid var(--right);
    background: var(--right-fill);
    box-shadow: 0 0 2rem color-mix(in srgb, var(--right) 40%, transparent);
    font-size: 2.1rem;
    animation-name: pop;
  }
  .name {
    display: flex;
    flex: 1;
    align-self: stretch;
    white-space: normal;
  }
  .count {
    gap: 1.2rem;
    font-size: 1.5rem;
    font-weight: 650;
    line-height: 1.1;
  }
</style>
