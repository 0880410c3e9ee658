<!-- The prize that a right answer has just won. It lands at the front of the stage. -->
<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { Cents } from '../../../../../engine/money';
  import Lozenge from '../../../../art/Lozenge.svelte';
  import Fitted from '../../../../controls/Fitted.svelte';
  import { say } from '../../../../words/words.svelte';
  import { prize } from '../words';

  const { amount, isNet }: { amount: Cents; isNet: boolean } = $props();
</script>

<p aria-hidden="true" data-testid={isNet ? 'safety-net' : undefined}>
  <Lozenge />
  {#if isNet}<ShieldCheck />{/if}
  <Fitted largest={2.9}>{say(prize(amount))}</Fitted>
  {#if isNet}<ShieldCheck />{/if}
</p>

<style>
  p {
    --point: 1.8rem;
    --fill: var(--gold-fill);
    --edge: #fff;
    position: absolute;
    inset: auto 0 -0.4rem;
    display: flex;
    align-items: center;
    width: 25rem;
    height: 3.9rem;
    margin: auto;
    padding: 0 1.8rem;
    color: var(--ink);
    font-size: 2.1rem;
    font-weight: 800;
    text-align: center;
    isolation: isolate;
    animation: land 0.5s cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-3rem) scale(1.25);
    }
  }
</style>
