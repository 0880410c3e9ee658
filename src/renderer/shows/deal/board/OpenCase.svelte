<script lang="ts">
  import type { Prize, Unit } from '../../../../engine/prize';
  import Briefcase from '../../../art/Briefcase.svelte';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import { AMOUNT_ROOM } from './words';

  interface Props {
    unit: Unit;
    opened: Prize & { number: number };
    caption: string;
    isMine?: boolean;
  }
  const { unit, opened, caption, isMine = false }: Props = $props();
</script>

<figure>
  <div class="case">
    <svg viewBox="0 0 100 80" aria-hidden="true">
      <Briefcase isCrimson={isMine} />
      <rect x="8" y="19" width="84" height="52" rx="4" fill="#1c0d0f" />
      <ellipse cx="50" cy="45" rx="42" ry="26" fill="url(#shine)" opacity="0.45" />
    </svg>
    <p class="money"><PrizeName room={AMOUNT_ROOM} {unit} prize={opened} largest={2.7} withValue /></p>
    <div class="lid">
      <svg viewBox="0 14 100 62" aria-hidden="true">
        <Briefcase number={opened.number} isCrimson={isMine} />
      </svg>
    </div>
  </div>
  <figcaption>{caption}</figcaption>
</figure>

<style>
  figure {
    width: 19rem;
    margin: 0 1rem;
    animation: pop 0.2s var(--ease);
  }
  .case {
    position: relative;
  }
  svg {
    display: block;
  }
  p,
  .lid {
    position: absolute;
    inset: 17.5% 0 5%;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 1.2rem 1.8rem;
    text-align: center;
    font-size: 2.7rem;
    font-weight: 750;
    forced-color-adjust: none;
  }
  .lid {
    opacity: 0;
    transform: scaleY(0);
    transform-origin: top;
    animation: open 0.35s 0.35s ease-in backwards;
  }
  figcaption {
    width: fit-content;
    margin: 0.4rem auto 0;
    padding: 0.15rem 1rem;
    border-radius: 1rem;
    background: var(--night);
    font-size: 1.3rem;
    font-weight: 550;
    text-align: center;
  }
  @keyframes open {
    from {
      transform: none;
    }
    0%,
    85% {
      opacity: 1;
    }
  }
</style>
