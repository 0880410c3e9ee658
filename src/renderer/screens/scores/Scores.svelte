<!-- One top ten, for the current player or for everyone: its first three on a podium, and all of it in a list. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { ScoreRow, VariantChoice } from '../../../contract/replies';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { money } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import { BADGE_PAINTS } from '../../art/badge-art';
  import Disc from '../../art/Disc.svelte';
  import { paint } from '../../art/paint';
  import PlayerBadge from '../../art/PlayerBadge.svelte';
  import VacantPodium from '../../art/VacantPodium.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Empty from '../../controls/Empty.svelte';
  import More from '../../controls/More.svelte';
  import Select from '../../controls/Select.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { lastChoiceAt, pictureOfVariant } from '../../pickers/game-kinds';
  import Podium from '../../podium/Podium.svelte';
  import Stage from '../../podium/Stage.svelte';
  import { app } from '../../state/app.svelte';
  import { startGame } from '../../state/games.svelte';
  import { unambiguousName } from '../../state/player-names';
  import { nameOf } from '../../words/names';
  import { say, t } from '../../words/words.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import ScoreTabs from './ScoreTabs.svelte';
  import { keyOf, tableGroups } from './tables';

  const { initial }: { initial?: Pick<VariantChoice, 'variant' | 'pack'> } = $props();
  const ON_PODIUM = 3;

  const groups = $derived(tableGroups(app.lobby));
  const last = $derived(lastChoiceAt(SHOW_IDS[0], app.lobby));
  let wanted = $state(untrack(() => keyOf(initial ?? last)));
  // A game on topics has no top ten, so the player's level stands in for it.
  const choice = $derived.by(() => {
    const tables = groups.flatMap((group) => group.tables);
    const tableWith = (key: string): VariantChoice | undefined => tables.find((each) => keyOf(each) === key);
    return tableWith(wanted) ?? tableWith(app.lobby.shows[SHOW_IDS[0]].challenge) ?? last;
  });
  const { setup } = $derived(choice);

  /** The seed of a game on a pack or on the Quiz would not give the same questions again. */
  const hasSeeds = $derived(!choice.pack && !('subjects' in setup.options));
  let showsSeeds = $state(false);
  let everyone = $state(false);
  let table: { show: Show; rows: ScoreRow[] } | null = $state.raw(null);
  $effect(() => {
    const { show } = setup;
    // Load the table again when the player changes, because they can be renamed from the menu while this screen is
    // open.
    void app.lobby.player;
    void app
      .accept(window.api.call('scores', { setup, everyone }))
      .then((rows) => (table = rows && { show, rows }));
  });

  const placesOf = ({ show, rows }: NonNullable<typeof table>) =>
    rows.slice(0, ON_PODIUM).map(({ playerId, name, badge, winnings }, index) => ({
      place: index + 1,
      name: unambiguousName({ id: playerId, name }),
      figure: say(money(show, winnings)),
      hasWon: winnings > 0,
      colour: paint(BADGE_PAINTS[badge]),
      badge,
    }));
</script>

<Frame title={t('scores.title')}>
  {#snippet tools()}<ScoreTabs page="scores" />{/snippet}
  <section class="panel lit" data-show={setup.show} aria-label={t('scores.topTen')}>
    <div class="picker">
      <Select
        label={t('scores.which')}
        hideLabel
        groups={groups.map(({ heading, tables }) => ({
          heading: say(heading),
          options: tables.map((each) => [keyOf(each), nameOf(each)] as const),
        }))}
        bind:value={() => keyOf(choice), (key) => (wanted = key)}
      />
      <span class="picture"><Disc picture={pictureOfVariant(choice.variant)} /></span>
    </div>
    <div class="row spread">
      <h2>{t(`${setup.show}.name`)}</h2>
      <Choice
        label={t('scores.whose')}
        hideLabel
        options={[
          [false, message('scores.mine')],
          [true, message('scores.everyone')],
        ]}
        bind:value={everyone}
      />
    </div>
    <div class="stage">
      <Stage isCheering={!!table?.rows.length} isStill>
        <div class="places">
          {#if table?.rows.length === 0}
            <VacantPodium />
          {:else if table}
            <Podium places={placesOf(table)} label={t('podium.title')}>
              {#snippet emblem({ badge })}<PlayerBadge {badge} />{/snippet}
            </Podium>
          {/if}
        </div>
      </Stage>
    </div>
    {#if table?.rows.length === 0}
      <Empty
        title={t('scores.emptyTitle')}
        text={t('scores.empty', { show: message(`${setup.show}.name`), variant: nameOf(choice) })}
      >
        {#snippet art()}<span class="invitation">
            <Disc picture={pictureOfVariant(choice.variant)} />
          </span>{/snippet}
        {#if !app.lobby.quiz.earlierPacks.includes(choice)}
          <button class="button primary large" onclick={() => startGame({ from: 'random', setup })}>
            <Play fill="currentColor" />{t('action.play')}
          </button>
        {/if}
      </Empty>
    {:else if table}
      <div class="stack list">
        <ScoreTable {...table} showsSeeds={showsSeeds && hasSeeds} />
        {#if hasSeeds}<More bind:isOpen={showsSeeds} />{/if}
      </div>
    {/if}
  </section>
</Frame>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 33rem;
    gap: 0.7rem 1rem;
    padding: 0.9rem 1rem;
  }
  .picker {
    --art-size: 2.8rem;
    --select-height: 3.7rem;
    --select-indent: 4.1rem;
    --select-radius: 2rem;
    position: relative;
    font-size: 1.6rem;
  }
  .picture {
    position: absolute;
    top: 0.38rem;
    left: 0.5rem;
    pointer-events: none;
  }
  h2 {
    padding-left: 0.6rem;
    font-size: 1.6rem;
  }
  .invitation {
    --art-size: 7rem;
  }
  .stage {
    display: grid;
  }
  .places {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-self: end;
    height: 22rem;
  }
  .list {
    gap: 0;
    min-height: 0;
  }
</style>
