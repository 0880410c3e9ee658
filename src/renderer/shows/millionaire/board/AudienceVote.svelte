<script lang="ts">
  import { LETTERS } from '../../../../engine/questions/question';
  import Bars from '../../../controls/Bars.svelte';
  import { t } from '../../../words/words.svelte';

  /** `audience` has a percentage for each choice. */
  const { audience }: { audience: readonly number[] } = $props();
  const bars = $derived(
    LETTERS.slice(0, audience.length).map((name, slot) => ({ name, share: (audience[slot] ?? 0) / 100 })),
  );
</script>

<div class="panel">
  <h2 class="eyebrow">{t('move.audience')}</h2>
  <Bars label={t('aid.voteTitle')} {bars} />
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    width: var(--vote-width, 12.5rem);
    padding: 0.5rem 0.8rem;
    text-align: center;
    animation: pop 0.25s var(--ease);
  }
</style>
