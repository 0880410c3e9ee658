<!-- One top ten, for the current player or for everyone: its first three on a podium, and all of it in a list. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { ScoreRow, VariantChoice } from '../../../contract/replies';
  import type { Bill } from '../../../engine/records/double-bill';
  import { present } from '../../../engine/result';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { money, type Purse } from '../../../messages/figures';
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
  import { lastChoiceAt } from '../../pickers/game-kinds';
  import type { PodiumPlace } from '../../podium/places';
  import Podium from '../../podium/Podium.svelte';
  import Stage from '../../podium/Stage.svelte';
  import { app } from '../../state/app.svelte';
  import { unambiguousName } from '../../state/player-names';
  import { say, t } from '../../words/words.svelte';
  import ScoreTable from './ScoreTable.svelte';
  import ScoreTabs from './ScoreTabs.svelte';
  import { keyOf, topTenGroups } from './top-tens';

  const { initial }: { initial?: Pick<VariantChoice, 'variant' | 'pack'> | Bill } = $props();
  const ON_PODIUM = 3;

  const groups = $derived(topTenGroups(app.lobby));
  let wanted = $state(untrack(() => keyOf(initial ?? lastChoiceAt(SHOW_IDS[0], app.lobby))));
  const topTen = $derived.by(() => {
    const all = groups.flatMap(({ topTens }) => topTens);
    // A game on topics has no top ten, so the player's level stands in for it.
    const level = keyOf({ variant: app.lobby.shows[SHOW_IDS[0]].challenge, pack: null });
    return present(all.find(({ key }) => key === wanted) ?? all.find(({ key }) => key === level) ?? all[0]);
  });
  const { setup, show, title, picture, hasSeeds, play } = $derived(topTen);

  let showsSeeds = $state(false);
  let everyone = $state(false);
  let table: { show: Show; purse: Purse; rows: ScoreRow[] } | null = $state.raw(null);
  $effect(() => {
    // `topTen` changes with the lobby, so the rows are loaded again after a player is renamed from the menu.
    const { show } = topTen;
    const purse = setup !== 'bill' && 'rng' in setup.options ? 'classic' : show;
    void app
      .accept(window.api.call('scores', { setup, everyone }))
      .then((rows) => (table = rows && { show, purse, rows }));
  });

  const placesOf = ({ purse, rows }: NonNullable<typeof table>): (PodiumPlace & Pick<ScoreRow, 'badge'>)[] =>
    rows.slice(0, ON_PODIUM).map(({ playerId, name, badge, winnings }, index) => ({
      place: index + 1,
      name: unambiguousName({ id: playerId, name }),
      figure: say(money(purse, winnings)),
      hasWon: winnings > 0,
      colour: paint(BADGE_PAINTS[badge]),
      badge,
    }));
</script>

<Frame title={t('scores.title')}>
  {#snippet tools()}<ScoreTabs page="scores" />{/snippet}
  <section class="panel lit" data-show={show} aria-label={t('scores.topTen')}>
    <div class="picker">
      <Select
        label={t('scores.which')}
        hideLabel
        groups={groups.map(({ heading, topTens }) => ({
          heading: say(heading),
          options: topTens.map(({ key, name }) => [key, name] as const),
        }))}
        bind:value={() => topTen.key, (key) => (wanted = key)}
      />
      <span class="picture"><Disc {picture} /></span>
    </div>
    <div class="row spread">
      <h2>{say(title)}</h2>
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
      <Empty title={t('scores.emptyTitle')} text={t('scores.empty')}>
        {#snippet art()}<span class="invitation">
            <Disc {picture} />
          </span>{/snippet}
        {#if play}
          <button class="button primary large" onclick={play}>
            <Play fill="currentColor" />{t('action.play')}
          </button>
        {/if}
      </Empty>
    {:else if table}
      <div class="stack list">
        <ScoreTable {...table} showsSeeds={showsSeeds && hasSeeds} />
        {#if hasSeeds}<div class="row spread">
            <More bind:isOpen={showsSeeds} />{#if showsSeeds}<p class="muted">
                {t('scores.seedsShown')}
              </p>{/if}
          </div>{/if}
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
    --row-height: 4.2rem;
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
