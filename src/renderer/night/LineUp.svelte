<!-- Chooses a night: who plays, each one's level, the show, its length and the order. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { NightLobby } from '../../contract/night';
  import { FEWEST_PLAYERS } from '../../engine/night/choices';
  import { message } from '../../messages/message';
  import Choice from '../controls/Choice.svelte';
  import PlayerName from '../controls/PlayerName.svelte';
  import Tiles from '../controls/Tiles.svelte';
  import Frame from '../frame/Frame.svelte';
  import { playersMatching } from '../pickers/player-search';
  import { app } from '../state/app.svelte';
  import { classNamesOf, unambiguousName } from '../state/player-names';
  import { t } from '../words/words.svelte';
  import { showNight } from './actions';
  import Desks from './Desks.svelte';
  import { isVacant, LineUpDraft } from './line-up.svelte';
  import { LEVEL_TILES, SHOW_TILES } from './tiles';

  const { lobby }: { lobby: NightLobby } = $props();
  const MOST_OFFERED = 5;
  const draft = untrack(() => new LineUpDraft(lobby));
  const plan = $state(untrack(() => lobby.plan));
  let desks: Desks;

  const { selected } = $derived(draft);
  const name = $derived(selected.player?.name ?? selected.typed.trim());
  const showsLevels = $derived(plan.show !== 'deal' || plan.order === 'finger');
  const found = $derived(
    selected.typed.trim() ? playersMatching(selected.typed, draft.others, app.lobby.classes) : [],
  );
  const hasRoom = $derived(!draft.isFull || draft.places.some(isVacant));
  const offered = $derived(found.length > 0 ? found : hasRoom ? draft.others : []);

  async function start(): Promise<void> {
    const lineUp = draft.request(draft.others.filter(({ id }) => !classNamesOf(id)));
    if (lineUp.length >= FEWEST_PLAYERS)
      return showNight(window.api.call('startNight', { plan: $state.snapshot(plan), lineUp }));
    app.problem = message('night.tooFew');
    draft.select(draft.places.find(isVacant) ?? selected);
    await desks.focusSelected();
  }
</script>

<Frame title={t('night.title')} subtitle={t('night.who')} hidesPlayer>
  <div class="line-up">
    <Desks bind:this={desks} {draft} {showsLevels} />
    <div class="row bench">
      {#each offered.slice(0, MOST_OFFERED) as player (player.id)}
        <button
          class="button"
          aria-label={t('night.addNamed', { name: unambiguousName(player) })}
          onclick={() => draft.seat(player, found.length > 0)}
        >
          <PlayerName badge={player.badge} name={unambiguousName(player)} /><Plus />
        </button>
      {/each}
      {#if offered.length > MOST_OFFERED}<p class="muted">{t('night.findOthers')}</p>{/if}
    </div>
    <div class="levels">
      {#if showsLevels}
        <Tiles
          label={name ? t('night.levelOf', { name }) : t('night.level')}
          tiles={LEVEL_TILES}
          size="large"
          bind:value={() => selected.level, (level) => (draft.selected.level = level)}
        />
      {:else}
        <p>{t('night.noLevels')}</p>
      {/if}
    </div>
    <div class="plan">
      <Tiles label={t('night.show')} tiles={SHOW_TILES} size="low" bind:value={plan.show} />
      <div class="stack">
        <Choice
          label={t('night.length')}
          hideLabel
          options={[
            [true, message(`night.short.${plan.show}`)],
            [false, message(`night.full.${plan.show}`)],
          ]}
          bind:value={plan.isShort}
        />
        <Choice
          label={t('night.order')}
          hideLabel
          options={[
            ['lot', message('night.byLot')],
            ['finger', message('next.fastest-finger')],
          ]}
          bind:value={plan.order}
        />
      </div>
      <button class="button primary large" onclick={start}>
        <Play fill="currentColor" />{t('action.start')}
      </button>
    </div>
  </div>
</Frame>

<style>
  .line-up {
    display: grid;
    grid-template: minmax(0, 1fr) 2.7rem 10rem auto / minmax(0, 1fr);
    gap: 0.6rem;
  }
  .bench {
    justify-content: center;

    .button {
      --badge-size: 2.2rem;
      flex: 0 1 auto;
      max-width: 13rem;
      padding: 0 0.7rem 0 0.2rem;
    }
    p {
      flex: none;
    }
  }
  .levels {
    display: grid;
    align-items: center;

    :global(label) {
      --art-size: 3.4rem;
    }
    :global(legend) {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    p {
      font-size: 1.5rem;
      text-align: center;
    }
  }
  .plan {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 19.5rem auto;
    gap: 1rem;
    align-items: end;

    .stack {
      --segment-padding: 0.4em;
      gap: 0.4rem;
    }
    .button {
      height: 4.8rem;
      padding: 0 1.1em;
      box-shadow: 0 0 1.4rem var(--glow);
    }
  }
</style>
