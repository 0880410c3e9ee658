<!-- The top ten of one variant or pack, for the current player or for everyone. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { ScoreRow, VariantChoice } from '../../../contract/replies';
  import { SHOW_IDS, type Show } from '../../../engine/show-ids';
  import { dateAt, duration, money } from '../../../messages/figures';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Empty from '../../controls/Empty.svelte';
  import More from '../../controls/More.svelte';
  import PlayerName from '../../controls/PlayerName.svelte';
  import { app } from '../../state/app.svelte';
  import { unambiguousName } from '../../state/player-names';
  import { openReview, startGame } from '../../state/games.svelte';
  import Frame from '../../frame/Frame.svelte';
  import { nameOf, SHOW_CHOICES } from '../../words/names';
  import PackPicker from '../../pickers/PackPicker.svelte';
  import VariantPicker from '../../pickers/VariantPicker.svelte';
  import { say, t } from '../../words/words.svelte';
  import ScoreTabs from './ScoreTabs.svelte';

  const { initial }: { initial?: VariantChoice } = $props();

  function chosenFor(show: Show): VariantChoice {
    const { chosen, onTopics, variants, challenge } = app.lobby.shows[show];
    const level = variants.find(({ variant }) => variant === challenge);
    return level && chosen.variant === onTopics?.variant ? level : chosen;
  }

  let choice = $state.raw(untrack(() => initial) ?? chosenFor(SHOW_IDS[0]));
  const { setup } = $derived(choice);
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
</script>

<Frame title={t('scores.title')}>
  {#snippet tools()}<div class="pack"><PackPicker bind:choice /></div>
    <ScoreTabs page="scores" />{/snippet}
  <div class="scores">
    <div class="row spread">
      <Choice
        label={t('label.show')}
        hideLabel
        options={SHOW_CHOICES}
        bind:value={() => setup.show, (show) => (choice = chosenFor(show))}
      />
      <VariantPicker hideLabel onlyRanked bind:choice />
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
    <section class="panel" data-show={setup.show} aria-label={t('scores.topTen')}>
      {#if table?.rows.length === 0}
        <Empty
          title={t('scores.emptyTitle')}
          text={t('scores.empty', {
            show: message(`${setup.show}.name`),
            variant: nameOf(choice),
          })}
        >
          <button class="button primary large" onclick={() => startGame({ from: 'random', setup })}>
            <Play fill="currentColor" />{t('action.play')}
          </button>
        </Empty>
      {:else if table}
        {const { isTimed } = $derived(app.lobby.shows[table.show])}
        <table>
          <thead>
            <tr>
              <th class="rank">{t('scores.rank')}</th>
              <th class="name">{t('scores.player')}</th>
              <th class="numeric winnings">{t('label.winnings')}</th>
              {#if isTimed}<th class="numeric">{t('scores.time')}</th>{/if}
              <th class="numeric">{t('label.date')}</th>
              {#if showsSeeds && !choice.pack}<th class="numeric">{t('label.seed')}</th>{/if}
              <th class="numeric"><span class="unseen">{t('action.review')}</span></th>
            </tr>
          </thead>
          <tbody>
            {#each table.rows as row, index (row.gameId)}
              <tr>
                <td><span class={['place', { first: index === 0 }]}>{index + 1}</span></td>
                <td>
                  <span class="row">
                    <PlayerName
                      name={unambiguousName({ id: row.playerId, name: row.name })}
                      badge={row.badge}
                    />{#if row.advised}<span class="advised muted">
                        {t('scores.advised')}
                      </span>{/if}
                    {#if row.isPackEditedSince}<span class="advised muted">
                        {t('scores.editedSince')}
                      </span>{/if}
                  </span>
                </td>
                <td class="numeric money winnings">{say(money(table.show, row.winnings))}</td>
                {#if isTimed}<td class="numeric muted">
                    {say(duration(row.playingMs))}
                  </td>{/if}
                <td class="numeric muted">{say(dateAt(row.finishedAt))}</td>
                {#if showsSeeds && !choice.pack}<td class="numeric muted selectable">{row.seed}</td>{/if}
                <td class="numeric">
                  {#if row.playerId === app.lobby.player.id}<button
                      class="button"
                      onclick={() => openReview(row.gameId)}
                    >
                      {t('action.review')}
                    </button>{/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if !choice.pack}<More bind:isOpen={showsSeeds} />{/if}
      {/if}
    </section>
  </div>
</Frame>

<style>
  .pack {
    width: 18rem;
  }
  .scores {
    --segment-padding: 0.8em;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
  }
  .panel {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    padding: 0.6rem 1.2rem 0.3rem;
  }
  tbody tr {
    height: 2.9rem;
    font-size: 1.15rem;
  }
  .rank {
    width: 4.5rem;
  }
  .name {
    width: 30%;
  }
  th.winnings {
    width: 11rem;
  }
  td.winnings {
    font-size: 1.4rem;
  }
  .place {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border-radius: 50%;
    background: var(--veil);
    font-weight: 650;
  }
  .first {
    background: var(--light-fill);
    color: var(--ink);
  }
  .advised {
    flex: none;
    padding: 0 0.6em;
    border: var(--hairline) solid var(--line);
    border-radius: 1em;
    font-size: 0.97rem;
  }
  td .button {
    height: 2.2rem;
    font-size: 1rem;
  }
</style>
