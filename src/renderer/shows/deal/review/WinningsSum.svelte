<!-- The sum that leads from what the game was worth to what was won. -->
<script lang="ts">
  import type { DealReview } from '../../../../engine/deal/advisor/review';
  import { say, t } from '../../../words/words.svelte';
  import { roughCash } from '../board/words';

  const { review }: { review: DealReview } = $props();
  const terms = $derived([
    { id: 'decisions.par', sign: '', cents: review.par },
    { id: 'decisions.skill', sign: '−', cents: review.skill },
    { id: 'decisions.luck', sign: review.luck < 0 ? '−' : '+', cents: review.luck },
    { id: 'decisions.winnings', sign: '=', cents: review.winnings },
  ] as const);
</script>

<section class="panel" aria-label={t('decisions.split')}>
  <dl>
    {#each terms as { id, sign, cents } (id)}
      <div>
        <dt class="muted">{t(id)}</dt>
        <dd class={{ money: id === 'decisions.winnings' && cents > 0 }}>
          <span class="sign">{sign}</span>
          {say(roughCash(Math.abs(cents)))}
        </dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    grid-column: 1 / -1;
    padding: 0.6rem 0.8rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    text-align: center;
  }
  dt {
    font-size: 1rem;
  }
  dd {
    position: relative;
    font-size: 1.9rem;
    font-weight: 650;
    white-space: nowrap;
  }
  .sign {
    position: absolute;
    left: 0;
    color: var(--accent);
    translate: -50%;
  }
</style>
