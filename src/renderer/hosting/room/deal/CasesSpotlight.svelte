<!-- The middle of a hosted Deal or No Deal: a case being opened, the offer, the swap or the last cases. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
  import Briefcase from '../../../art/Briefcase.svelte';
  import type { Presentation } from '../../../board/presentation';
  import Fitted from '../../../controls/Fitted.svelte';
  import { sayAll, t } from '../../../words/words.svelte';
  import { bankerLine } from '../../../shows/deal/board/banker-line';
  import { PAUSE_MS } from '../../../shows/deal/board/deal-controller.svelte';
  import Offer from '../../../shows/deal/board/Offer.svelte';
  import OpenCase from '../../../shows/deal/board/OpenCase.svelte';
  import { roomAdvice } from './advice';

  interface Props {
    scene: CasesScene;
    opening?: CasesScene['opened'][number];
    presentation: Presentation;
  }
  const { scene, opening, presentation }: Props = $props();
  const { phase, unit, offers, advice, lastCases, playerCase, onStage } = $derived(scene);
  const isRinging = $derived(phase === 'calling' && !opening);

  $effect(() => {
    if (isRinging) presentation.cue('phone');
  });
</script>

{#snippet closed(number: number | null | undefined, move: 'keep' | 'swap')}
  <figure class="closed">
    <svg viewBox="0 0 100 80" aria-hidden="true"><Briefcase {number} isCrimson={move === 'keep'} /></svg>
    <figcaption>{t(`move.${move}`)}</figcaption>
  </figure>
{/snippet}

{#if opening}
  {#key opening.number}
    <OpenCase {unit} opened={opening} caption={t('case.numbered', { number: opening.number })} />
  {/key}
{:else if phase === 'calling'}
  <Offer {unit} prize={null} />
{:else if phase === 'offer'}
  <Offer
    {unit}
    prize={offers.at(-1) ?? null}
    line={bankerLine(scene)}
    countMs={presentation.isQuick || presentation.isStill ? 0 : PAUSE_MS.counting}
  >
    {#if advice}
      <p class="advice"><Fitted largest={1.35}><Lightbulb /> {sayAll(roomAdvice(advice))}</Fitted></p>
    {/if}
  </Offer>
{:else if phase === 'swap'}
  {@render closed(playerCase, 'keep')}
  {@render closed(onStage[0], 'swap')}
{:else}
  {#each lastCases as opened (opened.number)}
    {const isMine = $derived(opened.number === playerCase)}
    <OpenCase
      {unit}
      {opened}
      {isMine}
      caption={t(isMine ? 'room.ourCaseHeld' : 'room.otherCaseHeld', { number: opened.number })}
    />
  {/each}
{/if}

<style>
  .advice {
    display: flex;
    justify-self: stretch;
    height: 5.2rem;

    :global(svg) {
      vertical-align: -0.2em;
    }
  }
  .closed {
    width: 17rem;
    margin: 0 1.5rem;
    font-size: 2.4rem;
    font-weight: 700;
    text-align: center;
    animation: pop 0.3s var(--ease);
  }
</style>
