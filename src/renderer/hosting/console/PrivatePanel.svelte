<!-- The part of the console that the room does not see: the entries beside the scene, and the next question below it. -->
<script lang="ts">
  import type { Secrets } from '../../../engine/hosting/modes/mode';
  import { t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';
  import Entries from './Entries.svelte';
  import GuessForm from './GuessForm.svelte';
  import LiveNotes from './LiveNotes.svelte';
  import MarkingGrid from './MarkingGrid.svelte';
  import { entryInCell } from './named-cell';
  import NameGrid from './NameGrid.svelte';
  import { panelLayoutOf } from './panel-layout';
  import Peek from './Peek.svelte';
  import DoorPanel from './phones/DoorPanel.svelte';
  import Spread from './Spread.svelte';
  import UpNext from './UpNext.svelte';

  const { controller, secrets }: { controller: ConsoleController; secrets: Secrets } = $props();
  const { responses } = $derived(secrets);
  const { scene, tieBreak, tally, showsLobby, finger } = $derived(controller.hosted.room);
  const { door, controls } = $derived(controller.hosted);
  const { size, hasNotes, isStacked } = $derived(panelLayoutOf(controller));
  const rows = $derived(tieBreak?.seats ?? []);
  const guesses = $derived(
    rows.map(({ id, name, position, guess: shown }) => {
      const guess = responses?.[position] ?? (shown === 'given' ? null : shown);
      return { id, name, ...(guess && entryInCell(guess, null)) };
    }),
  );
  const answered = $derived(guesses.filter(({ status }) => status).length);
  const isMarking = $derived(
    tally.isBeingMarked || (tally.right !== null && controls.responses.includes('right')),
  );
</script>

{#snippet spread()}
  {#if 'question' in scene && !controller.isPeeking && (size === 'list' || (door && !('answer' in scene.question)))}
    <Spread question={scene.question} {responses} />
  {/if}
{/snippet}

<section class={{ isStacked }} aria-label={t('console.private')}>
  <p class="eyebrow" aria-hidden="true">{t('console.private')}</p>
  {#if tieBreak && isStacked}
    <div class="notes panel lit guessing">
      <div class="row">
        <h2>{t('tieBreak.title')}</h2>
        <div class="progress" aria-hidden="true">
          <i style:transform="scaleX({answered / rows.length})"></i>
        </div>
        <p class="count">{t('room.answered', { count: answered, asked: rows.length })}</p>
      </div>
      {#if controller.seat}<GuessForm {controller} seat={controller.seat} isLarge />{/if}
    </div>
  {/if}
  <div class="entries panel stack">
    {#if showsLobby || finger}
      {#if door}<DoorPanel {controller} {door} />{/if}
    {:else if tieBreak}
      <NameGrid
        label={t('guess.all')}
        cells={guesses}
        scrolls
        putsEnteredLast
        chosen={controller.seat?.id ?? null}
        ontap={(id) => controller.chooseTeam(rows.find((seat) => seat.id === id)?.position ?? -1)}
      >
        <p class="muted hint">{t('guess.tap')}</p>
      </NameGrid>
    {:else if size !== 'list'}
      <MarkingGrid {controller} />
    {:else}
      <p class="count" hidden={controller.isPeeking}>
        {t(isMarking ? 'console.marked' : 'room.answered', { count: tally.responded, asked: tally.asked })}
      </p>
      <Entries {controller} {secrets} />
      {@render spread()}
      <Peek {controller} />
    {/if}
  </div>
  {#if hasNotes}
    <div class="notes stack">
      {#if size === 'large-grid' && 'question' in scene}
        <LiveNotes {controller} question={scene.question} upNext={secrets.upNext}>
          {@render spread()}
        </LiveNotes>
      {:else}
        {#if size !== 'list'}<div class="panel stack answer">
            {@render spread()}<Peek {controller} />
          </div>{/if}
        <UpNext question={secrets.upNext} />
      {/if}
    </div>
  {/if}
</section>

<style>
  /* The section lies over the scene's cell too, so only its parts take clicks. */
  section {
    display: grid;
    grid-area: 1 / 1 / 3 / 3;
    grid-template: subgrid / subgrid;
    pointer-events: none;

    > * {
      pointer-events: auto;
    }
  }
  .eyebrow {
    grid-area: 1 / 2;
    align-self: start;
  }
  .entries {
    grid-area: 1 / 2 / 3;
    margin-top: 1.6rem;
  }
  .notes {
    grid-area: 2 / 1;
    gap: 0.5rem;
    min-height: 0;
  }
  .panel {
    gap: 0.5rem;
    min-height: 0;
    padding: 0.6rem;
    border-radius: var(--radius);
  }
  .isStacked {
    .entries {
      grid-area: 2 / 1 / 3 / 3;
      margin-top: 0;
    }
    .notes {
      flex-direction: row;
      grid-area: 1 / 2;
      margin-top: 1.6rem;
    }
  }
  .guessing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    align-content: center;
    padding: 0.6rem 1.6rem;
    border-color: var(--accent);

    .row {
      gap: 1.2rem;
    }
    h2 {
      font-size: 2rem;
      letter-spacing: 0.06em;
      text-transform: uppercase;
    }
    .count {
      color: var(--sky);
    }
  }
  .hint {
    margin-left: 0.4rem;
    font-size: 1.15rem;
  }
  .progress {
    display: grid;
    flex: 1;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 0.3rem;
    background: var(--raised);

    i {
      background: var(--sky);
      transform-origin: left;
    }
  }
  .answer {
    flex: 1;
    justify-content: center;
    text-align: center;
  }
  .count {
    font-size: 1.3rem;
    font-weight: 650;
    text-align: center;
  }
</style>
