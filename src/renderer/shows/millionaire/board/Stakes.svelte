<script lang="ts">
  import type { CurrentQuestion } from '../../../../engine/millionaire/view';
  import Figure from '../../../controls/Figure.svelte';
  import { t } from '../../../words/words.svelte';
  import { prize } from './words';

  const { question }: { question: CurrentQuestion } = $props();
</script>

<dl>
  <Figure label={t('stakes.ifWrong')} value={prize(question.ifWrong)} isMoney={question.ifWrong > 0} />
  <Figure label={t('stakes.ifRight')} value={prize(question.ifRight)} isMoney />
  <Figure
    label={t('stakes.ifWithdraw')}
    value={prize(question.ifWithdraw)}
    isMoney={question.ifWithdraw > 0}
  />
</dl>

<style>
  dl {
    --figure-size: var(--stakes-size, 1.5rem);
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, 1fr);
    gap: 0 1rem;
    align-items: center;
    max-width: 42rem;
    margin: auto;
    text-align: center;
  }
  dl > :global(:nth-child(2)) {
    --figure-size: var(--tally-size, 2.2rem);
  }
</style>
