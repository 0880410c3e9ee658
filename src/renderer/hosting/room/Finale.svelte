<!-- The end of a hosted show: its leaders on the podium. -->
<script lang="ts">
  import { MOST_TEAMS } from '../../../engine/hosting/limits';
  import type { Leaders } from '../../../engine/hosting/ranking';
  import type { Unit } from '../../../engine/prize';
  import { prizeName } from '../../../messages/figures';
  import type { Presentation } from '../../board/presentation';
  import Fitted from '../../controls/Fitted.svelte';
  import Podium from '../../podium/Podium.svelte';
  import Stage from '../../podium/Stage.svelte';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import { colourOf } from '../teams/colour';
  import { isRealPrize } from '../teams/words';
  import JointWinners from './JointWinners.svelte';
  import Unnamed from './Unnamed.svelte';

  const { leaders, unit, presentation }: { leaders: Leaders; unit: Unit; presentation: Presentation } =
    $props();
  const { named, unnamed } = $derived(leaders);
  const places = $derived(
    named.map((seat) => ({
      seat,
      place: seat.place,
      name: seat.name,
      figure: seat.prize ? say(prizeName(unit, seat.prize)) : t('podium.goodTry'),
      hasWon: isRealPrize(seat.prize),
      colour: colourOf(seat.position),
    })),
  );
  const isCrowded = $derived(named.length > MOST_TEAMS);
  $effect(() => {
    if (isCrowded) presentation.cue('win');
  });
</script>

<div class="finale">
  {#if isCrowded}
    <Stage isCheering isStill={presentation.isStill}><JointWinners winners={named} {unit} /></Stage>
  {:else if named.length === 0}
    <Stage isCheering={false} isStill hasHost isApplauding>
      <p class="thanks"><Fitted largest={5}>{t('podium.nextTime')}</Fitted></p>
    </Stage>
  {:else}
    <Podium {places} {presentation} label={t('podium.title')}>
      {#snippet emblem({ seat })}<Badge {seat} />{/snippet}
    </Podium>
  {/if}
  {#if unnamed}<Unnamed group={unnamed} {unit} />{/if}
</div>

<style>
  .finale {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .thanks {
    display: flex;
    padding: 0 27%;
    font-weight: 700;
    text-align: center;
  }
</style>
