<!-- A banner that covers the question when a safety net is reached. Screen readers get an announcement instead. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { Prize, Unit } from '../../../../engine/prize';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { t } from '../../../words/words.svelte';
  import Lozenge from '../../../art/Lozenge.svelte';

  const { unit, prize }: { unit: Unit; prize: Prize } = $props();
</script>

<div class="net" aria-hidden="true" data-testid="safety-net">
  <Lozenge />
  <span class="shield"><ShieldCheck strokeWidth={1.6} /></span>
  <div class="words">
    <p><Fitted largest={2.2}>{t('net.reached')}</Fitted></p>
    <p class="prize"><PrizeName {unit} {prize} largest={5.4} isFitted /></p>
    <p><Fitted largest={1.5}>{t('net.kept')}</Fitted></p>
  </div>
  <span class="shield"><ShieldCheck strokeWidth={1.6} /></span>
</div>

<style>
  .net {
    --point: var(--plate-point, 3.2rem);
    --fill: var(--gold-fill);
    --edge: var(--gold-light);
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    gap: 1rem;
    align-items: center;
    padding: 0.6rem 3.6rem;
    color: var(--ink);
    animation: pop 0.35s var(--ease);
  }
  .shield {
    display: flex;
    font-size: 5rem;
    animation: land 0.5s 0.55s var(--ease) backwards;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 3rem) minmax(0, 7rem) minmax(0, 2.2rem);
    align-content: center;
    height: 100%;
    font-weight: 650;
    text-align: center;
  }
  p {
    display: flex;
  }
  .prize {
    font-weight: 800;
    animation: pop 0.4s 0.25s var(--ease) backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.7);
    }
  }
</style>
