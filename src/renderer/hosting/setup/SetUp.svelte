<!-- The set-up screen. It holds every choice about a show, and the show can be started without changing any of them. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { HostLobby } from '../../../contract/hosting';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { FULL_GAME } from '../../../engine/questions/question';
  import { message } from '../../../messages/message';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import CasesFields from './CasesFields.svelte';
  import { Planning } from './planning.svelte';
  import PrizesDialog from './PrizesDialog.svelte';
  import QuizFields from './QuizFields.svelte';
  import Teams from './Teams.svelte';
  import ModePicker from './ModePicker.svelte';

  const { lobby }: { lobby: HostLobby } = $props();
  const planning = untrack(() => new Planning(lobby));
  const { plan, lists } = $derived(planning);
  const { unfinished } = $derived(lobby);

  /** How many questions the pack has, if that is fewer than the ladder has rungs. */
  const shortPack = $derived.by(() => {
    const ladder = lists.find(({ id }) => id === plan.ladderId);
    const rungs = ladder?.kind === 'ladder' ? ladder.rungs.length : FULL_GAME;
    const pack = app.lobby.packs.find(({ id }) => id === plan.packId);
    return plan.way !== 'deal' && plan.from === 'pack' && pack && pack.playable < rungs
      ? pack.playable
      : null;
  });
</script>

<div class="set-up">
  <ModePicker bind:way={() => plan.way, (way) => planning.change({ way })} />
  <section class="panel stack" aria-label={t('host.game')} data-show={SHOW_OF_MODE[plan.way]}>
    {#if plan.way === 'deal'}<CasesFields {planning} />{:else}<QuizFields {planning} />{/if}
  </section>
  <Teams {planning} />
  <div class="row foot">
    {#if planning.problem}
      <p class="problem" role="alert">{say(planning.problem)}</p>
    {:else if shortPack !== null}
      <p role="status">{t('host.shortened', { count: shortPack })}</p>
    {:else if unfinished}
      {const { way, place } = $derived(unfinished)}
      <p class="muted">
        {t('host.unfinished', {
          way: message(`way.${way}.name`),
          place: message(`${SHOW_OF_MODE[way]}.place`, { place }),
        })}
      </p>
    {/if}
    {#if unfinished}<button class="button large" onclick={() => app.showHosted(unfinished.id)}>
        {t('action.resume')}
      </button>{/if}
    <button class="button primary large start" data-default-focus onclick={() => planning.start()}>
      <Play fill="currentColor" />{t('action.start')}
    </button>
  </div>
</div>
{#if app.dialog?.name === 'prizes'}
  <PrizesDialog kind={app.dialog.kind} list={app.dialog.list} ondone={(saved) => planning.reload(saved)} />
{/if}

<style>
  .set-up {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1.15fr);
    gap: 0.9rem 1rem;
  }
  section {
    gap: 0.85rem;
    padding: 1rem 1.4rem;
  }
  .foot {
    grid-column: 1 / -1;
    justify-content: end;
    text-align: right;
  }
  .start {
    min-width: 14rem;
  }
</style>
