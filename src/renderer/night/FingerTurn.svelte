<!-- One player's turn at Fastest Finger. Main keeps the time. -->
<script lang="ts">
  import type { ShownTurn } from '../../contract/night';
  import type { CurrentQuestion } from '../../engine/millionaire/view';
  import { present } from '../../engine/result';
  import { uiOf } from '../shows/table';
  import { t } from '../words/words.svelte';
  import { showNight } from './actions';
  import Emblem from './Emblem.svelte';

  const { question, player }: { question: CurrentQuestion; player: ShownTurn } = $props();
  const FastestFinger = present(uiOf('millionaire').FastestFinger);

  function onanswer(response: string): void {
    void showNight(window.api.call('answerFinger', { playerId: player.id, response }));
  }
</script>

<FastestFinger {question} audience={player.level === 'starter' ? 'starter' : 'older'} {onanswer}>
  <p class="row who">
    <Emblem name={player.name} badge={player.badge} position={player.position} />
    <bdi translate="no">{player.name}</bdi>
    <span class="eyebrow">{t('next.fastest-finger')}</span>
  </p>
</FastestFinger>

<style>
  .who {
    --badge-size: 3.6rem;
    gap: 1rem;
    justify-content: center;
    font-size: 2.4rem;
    font-weight: 700;
  }
  .eyebrow {
    flex: none;
    font-size: 1.3rem;
  }
</style>
