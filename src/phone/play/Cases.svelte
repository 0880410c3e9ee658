<!-- A case cannot be closed again, so it takes two taps. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SeatResponse } from '../link/kept';
  import { arrive } from '../parts/arrive';
  import { t } from '../words/words.svelte';
  import type { InputProps } from './input';

  type Props = InputProps & { options: SeatResponse[]; children: Snippet };
  const { options, isOpen, response, respond, children }: Props = $props();
  let tapped: SeatResponse | null = $state(null);
  const picked = $derived(response ?? options.find((option) => option === tapped));
  const mayPick = $derived(isOpen && !response);
</script>

<div class="stack">
  {@render children()}
  <h1 {@attach arrive}>{t('prompt.case')}</h1>
  <div class={['cases', { few: options.length <= 12 }]}>
    {#each options as number (number)}
      <button
        aria-label={t('case.name', { number })}
        aria-pressed={number === picked}
        disabled={!mayPick}
        onclick={() => (tapped = number)}
      >
        {number}
      </button>
    {/each}
  </div>
  <button class="key wide main" disabled={!mayPick || !picked} onclick={() => picked && respond(picked)}>
    {t('case.pick', { number: picked ?? '…' })}
  </button>
</div>

<style>
  .stack {
    flex: 1;
    gap: 0.5rem;
  }
  h1 {
    font-size: 1.35rem;
  }
  .cases {
    --size: 1.35rem;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: calc(var(--size) * 0.5) calc(var(--size) * 0.25);
    place-content: center;
    padding-top: 0.4rem;

    @media (min-height: 640px) and (orientation: portrait) {
      --size: 1.5rem;
    }
    @media (min-height: 760px) and (orientation: portrait) {
      --size: 1.8rem;
    }
    @media (max-height: 360px) {
      --size: 1.15rem;
    }
  }
  .cases.few {
    --size: 2rem;

    @media (max-height: 360px) {
      --size: 1.7rem;
    }
  }
  .cases button {
    position: relative;
    width: 2.5em;
    height: 2.04em;
    border: 2px solid #f4f4f8;
    border-radius: 0.3em;
    background: linear-gradient(#f1f1f6, #b9bac8 55%, #9394a6);
    box-shadow: 0 0.15rem 0 rgb(0 0 0 / 45%);
    color: var(--ink);
    font-size: var(--size);
    font-weight: 800;

    /* The handle. */
    &::before {
      content: '';
      position: absolute;
      bottom: 100%;
      left: 30%;
      width: 40%;
      height: 0.36em;
      border: 0.13em solid #cfd0dc;
      border-bottom: 0;
      border-radius: 0.25em 0.25em 0 0;
    }
    &[aria-pressed='true'] {
      border-color: #fff;
      background: var(--ink);
      box-shadow: 0 0 1rem 0.3rem var(--glow);
      color: #fff;
      transform: scale(1.12) rotate(-5deg);
    }
  }
  .wide {
    max-width: 24rem;
  }
</style>
