<script lang="ts">
  import type { CurrentQuestion } from '../../engine/millionaire/view';
  import { formatPrize } from '../../engine/money';
  import Figure from '../controls/Figure.svelte';

  const { question }: { question: CurrentQuestion } = $props();
</script>

<dl>
  <Figure label="If wrong" value={formatPrize('millionaire', question.ifWrong)} isMoney />
  <Figure label="If right" value={formatPrize('millionaire', question.ifRight)} isMoney />
  <Figure label="If you walk away" value={formatPrize('millionaire', question.ifWithdraw)} isMoney />
</dl>

<style>
  dl {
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
    --figure-size: 2.2rem;
  }
</style>
