<!-- Lets the player choose what to play. The choices are remembered only when a game is started. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Ticket from '@lucide/svelte/icons/ticket';
  import { untrack } from 'svelte';
  import type { Remembered } from '../../../engine/records/player';
  import type { Setup } from '../../../engine/records/setup';
  import type { Show } from '../../../engine/show-ids';
  import type { Message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import Field from '../../controls/Field.svelte';
  import More from '../../controls/More.svelte';
  import { app } from '../../state/app.svelte';
  import { tryStartGame } from '../../state/games.svelte';
  import { runMenuCommand } from '../../state/menu-commands';
  import { keptDraft } from '../../state/drafts.svelte';
  import { unfinishedAt } from '../../state/open-games';
  import { lastChoiceAt } from '../../pickers/game-kinds';
  import GamePicker from '../../pickers/GamePicker.svelte';
  import { SHOWS, uiOf } from '../../shows/table';
  import { t } from '../../words/words.svelte';

  const { show }: { show: Show } = $props();
  const { OwnOptions, MoreOptions } = $derived(uiOf(show));

  let choice = $state.raw(untrack(() => lastChoiceAt(show, app.lobby)));
  const { setup } = $derived(choice);
  const unfinished = $derived(unfinishedAt(show));
  let added: object = {};
  const draft = keptDraft(`options/${untrack(() => show)}`, { seed: '' });
  let showsMore = $state(draft.isChanged);
  let problem: Message | null = $state.raw(null);

  /** The Quiz is remembered beside the show's other options, so that Home can offer both. */
  function toRemember(): Partial<Remembered> {
    const { options } = setup;
    if ('subjects' in options)
      return { quiz: { mode: options.mode, subjects: options.subjects }, playsQuiz: true };
    return {
      [show]: options,
      ...('topics' in options && { topics: options.topics }),
      ...(app.lobby.quiz.chosen.setup.show === show && { playsQuiz: false }),
    };
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const change = toRemember();
    const { seed } = draft.typed;
    const played = { ...setup, options: { ...setup.options, ...added } } as Setup;
    problem = await tryStartGame(
      seed.trim() ? { from: 'seed', setup: played, seed } : { from: 'random', setup: played },
    );
    if (problem) return void (showsMore = true);
    draft.forget();
    await app.remember(change);
  }
</script>

<Dialog onclose={app.closeDialog} title={t(`${show}.name`)} width={SHOWS[show].hasLevels ? 68 : 50}>
  {#snippet tools()}
    {const { games, hasOthers } = $derived(unfinished)}
    {#if hasOthers}
      <button class="button" onclick={() => (app.dialog = { name: 'open-games', games })}>
        {t('home.openGames', { count: games.length })}
      </button>
    {/if}
  {/snippet}
  <form class="stack" {onsubmit}>
    <GamePicker bind:choice isSteady={!showsMore} />
    <OwnOptions onchange={(options) => (added = options)} />
    <div class="last">
      <More bind:isOpen={showsMore}>
        <MoreOptions bind:setup={() => setup, (changed) => (choice = { ...choice, setup: changed })} />
        <Field
          label={t('label.seed')}
          placeholder={t('options.seedHint')}
          bind:value={draft.typed.seed}
          bind:problem
        >
          <button type="button" class="button" onclick={() => runMenuCommand('code')}>
            <Ticket />{t('code.open')}
          </button>
        </Field>
      </More>
      <button class="button primary large" data-default-focus>
        <Play fill="currentColor" />{t('action.start')}
      </button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 0.8rem;
  }
  .last {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 14rem;
    gap: 1.5rem;
    align-items: end;
  }
</style>
