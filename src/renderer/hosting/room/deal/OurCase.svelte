<!-- The class's case, opened, and the headline of "What if?": who kept the case, and how many deals beat it. -->
<script lang="ts">
  import type { Debrief } from '../../../../engine/hosting/debrief/debrief';
  import Fitted from '../../../controls/Fitted.svelte';
  import OpenCase from '../../../shows/deal/board/OpenCase.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { caseHeadlines } from './lesson-words';

  const { debrief }: { debrief: Debrief } = $props();
  const { unit, ourCase } = $derived(debrief);
</script>

<div class="ours">
  <strong class="held" aria-hidden="true">
    <Fitted largest={1.7}>{t('debrief.column.ourCase')}</Fitted>
  </strong>
  <div class="case" aria-hidden="true">
    <OpenCase {unit} opened={ourCase} caption={t('case.numbered', { number: ourCase.number })} isMine />
  </div>
  <p>
    <Fitted largest={1.8}>
      {#each caseHeadlines(debrief) as line, index (index)}<span class="line">{say(line)}</span>{/each}
    </Fitted>
  </p>
</div>

<style>
  .ours {
    display: grid;
    grid-template: 2.4rem auto minmax(0, 9rem) / minmax(0, 1fr);
    align-content: center;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 40%, var(--set-lit, var(--raised)), var(--night) 85%);
    text-align: center;
  }
  .held,
  p {
    display: flex;
  }
  .case {
    display: flex;
    justify-content: center;
    zoom: 0.72;

    :global(figure) {
      margin: 0;
    }
    :global(figcaption) {
      font-size: 1.6rem;
    }
  }
  .line {
    display: block;
    padding-block: 0.15em;
    font-weight: 700;
    text-wrap: balance;
  }
  .line + .line {
    font-size: 0.8em;
    font-weight: 500;
  }
</style>
