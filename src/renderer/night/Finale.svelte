<!-- The end of a night: the podium, a kind word for whoever came last, and the way to play again. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Users from '@lucide/svelte/icons/users';
  import type { ShownNight } from '../../contract/night';
  import { FEWEST_PLAYERS } from '../../engine/night/choices';
  import Fitted from '../controls/Fitted.svelte';
  import Frame from '../frame/Frame.svelte';
  import { colourOf } from '../hosting/teams/colour';
  import Podium from '../podium/Podium.svelte';
  import { app } from '../state/app.svelte';
  import { say, t } from '../words/words.svelte';
  import { showNight } from './actions';
  import BadgeNews from './BadgeNews.svelte';
  import Emblem from './Emblem.svelte';
  import { badgeNewsOf, headingOf, prizeIn, rankedIn, verdictOf } from './words';

  const { night }: { night: ShownNight } = $props();
  const { headline, kindWord } = $derived(verdictOf(night));
  const badgeNews = $derived(badgeNewsOf(night));
  const places = $derived(
    rankedIn(night).map((turn) => ({
      ...turn,
      hasWon: turn.winnings > 0,
      figure: turn.winnings > 0 ? say(prizeIn(night, turn.winnings)) : t('podium.goodTry'),
      colour: colourOf(turn.position),
    })),
  );
  /** Whoever sat out has probably gone to bed, so another night is played without them. */
  const lineUp = $derived(
    night.turns
      .filter(({ isSittingOut }) => !isSittingOut)
      .sort((a, b) => a.position - b.position)
      .map(({ id, level }) => ({ playerId: id, level })),
  );
  let isRevealed = $state(false);

  function onrevealed(): void {
    isRevealed = true;
    app.announce(headline, kindWord, ...(badgeNews ? [badgeNews.words] : []));
  }
</script>

<Frame {...headingOf(night)} hidesPlayer>
  <div class="finale">
    <div class="top">
      <h2>
        {#key isRevealed}<Fitted largest={2.6}>
            {isRevealed ? say(headline) : t('night.drumRoll')}
          </Fitted>{/key}
      </h2>
      {#if badgeNews && isRevealed}<BadgeNews {...badgeNews} />{/if}
    </div>
    <Podium {places} label={t('podium.title')} presentation={app} {onrevealed}>
      {#snippet emblem({ name, badge, position })}<Emblem {name} {badge} {position} />{/snippet}
    </Podium>
    <div class="row">
      <p>
        {#if isRevealed}<Fitted largest={1.5}>{say(kindWord)}</Fitted>{/if}
      </p>
      <button class="button large" onclick={() => app.enter({ name: 'night', night: null })}>
        <Users />{t('night.change')}
      </button>
      {#if lineUp.length >= FEWEST_PLAYERS}
        <button
          class="button primary large"
          data-default-focus
          onclick={() => showNight(window.api.call('startNight', { plan: night.plan, lineUp }))}
        >
          <RotateCcw />{t('result.playAgain')}
        </button>
      {/if}
    </div>
  </div>
</Frame>

<style>
  .finale {
    display: grid;
    grid-template: 3.6rem minmax(0, 1fr) 3.8rem / minmax(0, 1fr);
    gap: 0.7rem;
  }
  .top {
    display: flex;
    gap: 1rem;
  }
  h2 {
    display: flex;
    flex: 1;
    text-align: center;
  }
  p {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
</style>
