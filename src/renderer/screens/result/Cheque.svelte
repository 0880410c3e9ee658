<!-- The top prize, as a cheque that is made out to the player. -->
<script lang="ts">
  import Logo from '../../art/Logo.svelte';
  import Fitted from '../../controls/Fitted.svelte';
  import { t } from '../../words/words.svelte';

  const { name, amount }: { name: string; amount: string } = $props();
</script>

<div class="cheque">
  <p class="row bank"><Logo />{t('app.name')}</p>
  <p class="row payee"><span class="label">{t('cheque.pay')}</span> <bdi>{name}</bdi></p>
  <p class="amount"><Fitted largest={4.6}>{amount}</Fitted></p>
  <svg class="signature" viewBox="0 0 150 40" aria-hidden="true">
    <path
      d="M8 34C16 14 22 2 30 5s-4 20-16 17c14 4 20-6 24-5s-3 11 2 10 7-11 10-10-1 10 3 9 6-9 9-8-1 9 4 8c12-3 17-24 13-23s-8 25 0 24 10-10 14-9-2 8 4 7 20-6 44-12M40 35q50-7 92-4"
    />
  </svg>
</div>

<style>
  .cheque {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) 9rem;
    gap: 0.2rem 1rem;
    width: 38rem;
    height: 13.4rem;
    margin: 0.9rem auto 1.2rem;
    padding: 1rem 1.5rem 1.1rem;
    border-radius: 0.5rem;
    outline: 0.22rem double var(--gold-deep);
    outline-offset: -0.6rem;
    background:
      repeating-radial-gradient(
        circle at 88% -40%,
        transparent 0 0.5rem,
        rgb(233 165 38 / 13%) 0.55rem 0.62rem
      ),
      #fffaea;
    box-shadow: 0 0.35rem 0 var(--gold-deep);
    color: var(--ink);
    rotate: -1.5deg;
    animation: present 0.7s var(--ease);
  }
  .bank {
    font-size: 1.3rem;
    font-weight: 750;
  }
  .payee {
    grid-area: 2 / 1;
    align-items: baseline;
    border-bottom: var(--hairline) solid;
    font-size: 2rem;
    font-weight: 650;
  }
  .label {
    flex: none;
    font-size: 1.1rem;
    font-weight: 500;
  }
  .amount {
    display: flex;
    grid-area: 3 / 1 / 4 / 3;
    margin-top: 0.4rem;
    border-radius: 0.3rem;
    background: var(--gold-fill);
    font-weight: 800;
  }
  .signature {
    grid-area: 1 / 2 / 3;
    align-self: end;
    border-bottom: var(--hairline) solid;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 1.8;
  }
  @keyframes present {
    from {
      opacity: 0;
      transform: translateY(3rem) rotate(6deg) scale(0.6);
    }
  }
</style>
