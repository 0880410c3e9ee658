<!-- Deal or No Deal for a room, with the teams beside the case that they share. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CasesStage } from '../../../../engine/hosting/shared-case-view';
  import { message } from '../../../../messages/message';
  import type { StageProps } from '../../../teams/room-kit';
  import TeamCards from '../../../teams/TeamCards.svelte';
  import DealSet from '../board/DealSet.svelte';
  import CasesSpotlight from './CasesSpotlight.svelte';

  const { room, studio, hands }: StageProps<CasesStage> = $props();
  const { stage, teams } = $derived(room);
  const OPENING_MS = 2400;
  const TEAMS_IN_A_ROW = 4;

  /** The case that has just been opened. Any further move, a key or a click puts it away. */
  let opening = $state.raw<CasesStage['opened'][number] | undefined>();
  let openedBefore = untrack(() => stage.opened.length);
  $effect.pre(() => {
    const { opened } = stage;
    const isNew = opened.length === openedBefore + 1 && !untrack(() => studio.isQuick);
    openedBefore = opened.length;
    opening = isNew ? opened.at(-1) : undefined;
    if (!isNew) return undefined;
    const timer = setTimeout(putAway, OPENING_MS);
    return () => clearTimeout(timer);
  });

  function putAway(): void {
    opening = undefined;
  }

  const isChoosing = $derived((stage.step === 'pick' || stage.step === 'open') && !stage.odds);
</script>

<svelte:document onkeydown={putAway} onclickcapture={putAway} />

{#snippet spotlight()}<CasesSpotlight {stage} {opening} {studio} />{/snippet}

{#snippet desk()}
  <TeamCards {teams} unit={stage.unit} columns={TEAMS_IN_A_ROW} waiting={message('room.stillIn')} {hands} />
{/snippet}

<div class={{ opening }}>
  <DealSet
    table={stage}
    isOver={stage.lastCases.length > 0 || (stage.step === 'swap' && !stage.odds)}
    isOpening={opening !== undefined}
    ownCase="room.ourCase"
    selected={typeof hands?.selected === 'number' ? hands.selected : null}
    onchoose={hands?.allows('case') ? (number) => hands.openCase(number) : undefined}
    spotlight={opening || !isChoosing ? spotlight : undefined}
    {desk}
    isDeskTall={teams.length > TEAMS_IN_A_ROW}
  />
</div>

<style>
  div {
    --card-height: 4.85rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* Its tile leaves once the lid is up. */
  .opening {
    --tile-delay: 0.9s;
  }
</style>
