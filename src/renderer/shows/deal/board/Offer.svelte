<script lang="ts">
  import Phone from '@lucide/svelte/icons/phone-call';
  import type { Snippet } from 'svelte';
  import type { Prize, Unit } from '../../../../engine/prize';
  import { message, type Message } from '../../../../messages/message';
  import CountUp from '../../../controls/CountUp.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { say, t } from '../../../words/words.svelte';

  interface Props {
    unit: Unit;
    /** Null while the phone is ringing. */
    prize: Prize | null;
    countMs?: number;
    caption?: Message;
    children?: Snippet;
  }
  const { unit, prize, countMs = 0, caption = message('offer.caption'), children }: Props = $props();
</script>

<section aria-label={t('offer.title')}>
  <span class={['phone', { ringing: prize === null }]}><Phone /></span>
  {#if prize === null}
    <h2 class="calling">{t('offer.ringing')}</h2>
  {:else}
    <h2 class="eyebrow">{say(caption)}</h2>
    <p class="money">
      {#if 'id' in unit && !prize.words}
        <CountUp {unit} amount={prize.amount ?? 0} ms={countMs} />
      {:else}
        <PrizeName {unit} {prize} largest={5.1} withValue />
      {/if}
    </p>
    {@render children?.()}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    gap: 0.4rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    flex: 0 1 36rem;
    min-width: 0;
    height: 20rem;
    padding: 0 1rem;
    border: var(--hairline) solid var(--glow);
    border-radius: var(--radius-large);
    background: radial-gradient(80% 90% at 50% 0, #7a1425, var(--panel));
    animation: pop 0.25s var(--ease);
  }
  .phone {
    display: flex;
    margin-bottom: 0.3rem;
    padding: 0.55em;
    border-radius: 50%;
    background: var(--wrong-fill);
    font-size: 1.5rem;
  }
  .ringing {
    font-size: 3.6rem;
    animation: ring 0.55s 2;
  }
  .calling {
    font-size: 2rem;
  }
  .eyebrow {
    font-size: 1.15rem;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 6.2rem;
    font-size: 5.1rem;
    text-align: center;
    font-weight: 750;
    line-height: 1.1;
  }
  @keyframes ring {
    10%,
    30%,
    50% {
      transform: rotate(-12deg);
    }
    20%,
    40%,
    60% {
      transform: rotate(12deg);
    }
    70% {
      transform: none;
    }
  }
</style>
