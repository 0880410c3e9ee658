<!-- How many of an import's questions can be played, with a button for each thing that the rest still need. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import ImageIcon from '@lucide/svelte/icons/image';
  import type { Preview } from '../../../../contract/packs';
  import { t } from '../../../words/words.svelte';

  interface Props {
    reading: Preview;
    onunticked: () => void;
    onlacking: () => void;
  }
  const { reading, onunticked, onlacking }: Props = $props();
  const { ready, counts, unticked, lackingPictures } = $derived(reading);
  const waiting = $derived(counts.questions - ready);
</script>

<div class="stack">
  <div class="row summary">
    <div class="dial" aria-hidden="true">
      <svg viewBox="0 0 40 40">
        <circle cx="20" cy="20" r="17.5" />
        {#if ready > 0}
          <circle
            class="done"
            cx="20"
            cy="20"
            r="17.5"
            pathLength={counts.questions}
            stroke-dasharray="{ready} {waiting}"
          />
        {/if}
      </svg>
      <span class={{ isReady: ready > 0 }}><Check strokeWidth={3} /></span>
    </div>
    <div>
      <h2>{t('packImport.ready', { ready, count: counts.questions })}</h2>
      {#if waiting > 0}<p class="muted">{t('packImport.waiting')}</p>{/if}
    </div>
  </div>
  {#if unticked.length > 0}
    <button class="button" onclick={onunticked}>
      <CircleDashed /><span>{t('packImport.unticked', { count: unticked.length })}</span><ArrowRight />
    </button>
  {/if}
  {#if lackingPictures.length > 0}
    <button class="button" onclick={onlacking}>
      <ImageIcon /><span>{t('packImport.lackingPictures', { count: lackingPictures.length })}</span>
      <ArrowRight />
    </button>
  {/if}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
  .summary {
    gap: 0.9rem;
    margin-bottom: 0.3rem;
  }
  .dial {
    display: grid;
    flex: none;
    place-items: center;
    width: 4.4rem;

    > * {
      grid-area: 1 / 1;
    }
    > svg {
      width: 4.4rem;
      height: 4.4rem;
      rotate: -90deg;
    }
    span {
      display: grid;
      color: var(--line);
      font-size: 1.7rem;
    }
    .isReady {
      color: var(--right);
    }
  }
  circle {
    fill: none;
    stroke: var(--veil-strong);
    stroke-width: 4.5;
  }
  .done {
    stroke: var(--right);
    stroke-linecap: round;
  }
  h2 {
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.2;
  }
  p {
    font-size: 1rem;
    line-height: 1.25;
  }
  button {
    padding: 0 0.9rem;
    border-color: var(--sky);
    border-radius: var(--radius);

    span {
      flex: 1;
      text-align: start;
    }
    :global(svg) {
      color: var(--sky);
    }
  }
</style>
