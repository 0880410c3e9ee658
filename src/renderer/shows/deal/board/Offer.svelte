<script lang="ts">
  import Phone from '@lucide/svelte/icons/phone-call';
  import type { Snippet } from 'svelte';
  import type { Prize, Unit } from '../../../../engine/prize';
  import { prizeName } from '../../../../messages/figures';
  import { message, type Message } from '../../../../messages/message';
  import CountUp from '../../../controls/CountUp.svelte';
  import Fitted from '../../../controls/Fitted.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { say, t } from '../../../words/words.svelte';
  import Banker from './Banker.svelte';
  import Shrunk from './Shrunk.svelte';

  interface Props {
    unit: Unit;
    /** The offer, or null while the phone is ringing. */
    prize: Prize | null;
    countMs?: number;
    caption?: Message;
    /** What the Banker says, once the offer has been counted up. */
    line?: Message;
    children?: Snippet;
  }
  const { unit, prize, countMs = 0, caption = message('offer.caption'), line, children }: Props = $props();
</script>

<section aria-label={t('offer.title')}>
  <div class="office"><Banker /></div>
  <div class="call">
    {#if prize === null}
      <span class="phone"><Phone /></span>
      <h2 class="calling">{t('offer.ringing')}</h2>
    {:else}
      {#if line}
        <blockquote style:animation-delay="{countMs}ms">
          <Fitted largest={1.6}>{say(line)}</Fitted>
        </blockquote>
      {/if}
      <h2 class="eyebrow">{say(caption)}</h2>
      <p class="money">
        {#if 'id' in unit && !prize.words}
          <Shrunk text={say(prizeName(unit, prize))}>
            <CountUp {unit} amount={prize.amount ?? 0} ms={countMs} />
          </Shrunk>
        {:else}
          <PrizeName {unit} {prize} largest={5.1} withValue />
        {/if}
      </p>
      {@render children?.()}
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 0 1 50rem;
    min-width: 0;
    height: min(100%, 24rem);
    border: var(--hairline) solid var(--glow);
    border-radius: var(--radius-large);
    background: radial-gradient(80% 110% at 20% 30%, var(--set-lit), var(--panel));
    animation: pop 0.25s var(--ease);
  }
  .office {
    position: relative;
    width: 14rem;
    overflow: hidden;
    border-radius: var(--radius-large) 0 0 var(--radius-large);
  }
  .call {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    align-content: center;
    justify-items: center;
    padding: 0 1rem;
    text-align: center;
  }
  blockquote {
    position: relative;
    display: flex;
    justify-self: stretch;
    height: 4.8rem;
    margin: 0 0.4rem 0.7rem 0.8rem;
    padding: 0.2rem 1rem;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--ink);
    font-weight: 550;
    text-wrap-style: balance;
    animation: rise 0.3s var(--ease) backwards;

    &::before {
      content: '';
      position: absolute;
      top: 50%;
      right: calc(100% - 1px);
      width: 1rem;
      height: 1.2rem;
      background: inherit;
      clip-path: polygon(0 100%, 100% 0, 100% 80%);
    }
  }
  /* Beside the advisor, the Banker shrinks to a portrait. */
  section:not(:only-child) {
    height: min(100%, 20rem);

    .office {
      position: absolute;
      top: calc(50% - 8.5rem);
      left: 1rem;
      width: 5.2rem;
      height: 5.2rem;
      border-radius: 50%;
    }
    blockquote {
      margin-left: 6.2rem;
    }
    p {
      height: 4.8rem;
      font-size: 4.2rem;
    }
  }
  .phone {
    display: flex;
    margin-bottom: 0.3rem;
    padding: 0.55em;
    border-radius: 50%;
    background: var(--wrong-fill);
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
