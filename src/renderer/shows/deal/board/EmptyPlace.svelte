<!-- A case's place on the tiers once it has been chosen: the case lying open, or the outline of the player's own. -->
<script lang="ts">
  import type { Prize, Unit } from '../../../../engine/prize';
  import { prizeName } from '../../../../messages/figures';
  import { message } from '../../../../messages/message';
  import PrizeName from '../../../controls/PrizeName.svelte';
  import Marked from '../../../words/Marked.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { AMOUNT_ROOM } from './words';

  interface Props {
    number: number;
    opened?: Prize;
    unit: Unit;
    isShared: boolean;
  }
  const { number, opened, unit, isShared }: Props = $props();
  const held = $derived(opened ? say(prizeName(unit, opened)) : t(isShared ? 'case.ours' : 'case.yours'));
</script>

<p class={{ opened }}>
  <svg viewBox="0 0 100 80" aria-hidden="true">
    {#if opened}
      <path d="M14 4h72q4 0 5 4l4 20H5l4-20q1-4 5-4" fill="#3b3232" stroke="#756d6c" stroke-width="1.5" />
      <rect x="2" y="28" width="96" height="47" rx="6" fill="#150a0b" stroke="#756d6c" stroke-width="2.5" />
      <path d="M20 25h10v6H20zM70 25h10v6H70z" fill="#9c9695" />
    {:else}
      <rect
        x="3"
        y="3"
        width="94"
        height="72"
        rx="7"
        fill="none"
        stroke="var(--line)"
        stroke-width="2"
        stroke-dasharray="5 4"
      />
    {/if}
  </svg>
  <span class="number"><Marked message={message('case.emptyPlace', { number })} /></span>
  <span class="held" style:--letters={Math.max(8, held.length)}>
    {#if opened}<PrizeName room={AMOUNT_ROOM} {unit} prize={opened} largest={1.3} />{:else}{held}{/if}
  </span>
</p>

<style>
  p {
    position: relative;
    display: grid;
    grid-template: 36% 58% / minmax(0, 1fr);
    height: 100%;
    color: var(--muted);
    line-height: 1;
    text-align: center;
  }
  svg {
    position: absolute;

    @media (forced-colors: active) {
      display: none;
    }
  }
  span {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .number {
    padding-top: 4%;
    font-size: calc(var(--case-width) * 0.19);
  }
  .held {
    margin: 0 8%;
    font-size: calc(var(--case-width) * 1.36 / var(--letters));
    font-weight: 600;

    &:not(:has(:global(.fitted))) {
      white-space: nowrap;
    }
  }
</style>
