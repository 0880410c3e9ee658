<!-- The podium, when more people share first place than could each have a block. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { Standing } from '../../../engine/hosting/ranking';
  import type { Unit } from '../../../engine/prize';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import Award from '../../podium/Award.svelte';
  import { t } from '../../words/words.svelte';
  import { colourOf } from '../teams/colour';

  const { winners, unit }: { winners: Standing[]; unit: Unit } = $props();
</script>

<section aria-label={t('podium.title')}>
  <h2 class="row">
    <Award award="cup"><Users /></Award>{t('podium.jointWinners', { count: winners.length })}
  </h2>
  <Fitted largest={2.8}>
    <span class="names" translate="no">
      {#each winners as { name, position } (position)}<bdi style:color={colourOf(position)}>
          {name}
        </bdi>{/each}
    </span>
  </Fitted>
  <p class="money"><PrizeName {unit} prize={winners[0]?.prize ?? null} largest={3} isFitted /></p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    text-align: center;
    animation: lights-up 0.5s;
  }
  h2 {
    --award: 7rem;
    justify-content: center;
    margin-top: 1rem;
    font-size: 3.2rem;

    :global(.lucide) {
      width: var(--badge);
      height: var(--badge);
      padding: 0.3rem;
      color: var(--ink);
    }
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.35em;
    justify-content: center;
    font-weight: 650;
  }
  bdi {
    padding: 0.05em 0.55em;
    border-radius: 0.7em;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  p {
    display: flex;
    flex: none;
    height: 4.2rem;
    border-top: 0.3rem solid var(--gold);
    border-radius: 0.6rem 0.6rem 0 0;
    background: var(--panel);
  }
</style>
