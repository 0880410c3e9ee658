<!-- The questions that a pupil last got wrong, as cards under the day on which they were asked. -->
<script lang="ts">
  import type { PupilReport } from '../../contract/class-report';
  import { dayOf } from '../../messages/figures';
  import Maths from '../words/Maths.svelte';
  import Prose from '../words/Prose.svelte';
  import { say, t } from '../words/words.svelte';

  const { misses }: { misses: PupilReport['misses'] } = $props();
  const days = $derived([...new Set(misses.map(({ date }) => date))]);
</script>

<section class="panel stack" aria-labelledby="misses">
  <h3 id="misses" class="eyebrow">{t('classReport.misses')}</h3>
  {#if misses.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="stack scrolls" tabindex="0" aria-labelledby="misses">
      {#each days as day (day)}
        <li class="day">
          <span class="muted">{say(dayOf(day, 'time.shortDay'))}</span>
          <ul>
            {#each misses.filter(({ date }) => date === day) as { name, isOwnText, isStep }, index (index)}
              <li class={['miss', { isStep }]}>
                {#if isOwnText}<Prose text={say(name)} />{:else}<Maths line={name} />{/if}
              </li>
            {/each}
          </ul>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted">{t('classReport.noMisses')}</p>
  {/if}
</section>

<style>
  ol {
    position: relative;
    gap: 0.6rem;
  }
  .day {
    display: grid;
    grid-template-columns: 4.2rem minmax(0, 1fr);
    align-items: baseline;
    font-size: 1.02rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .miss {
    flex: auto;
    align-content: center;
    min-width: 0;
    padding: 0.4rem 0.5rem;
    border-radius: 0.3rem;
    background: var(--veil);
    font-size: 1.1rem;
    font-weight: 550;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* A step's name is written for the middle of a sentence, so it needs a capital letter here. */
  .isStep::first-letter {
    text-transform: uppercase;
  }
</style>
