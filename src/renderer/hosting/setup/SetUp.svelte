<!--
  The set-up screen. It shows what changes from one show to the next, and can be started as it stands. The other choices
  are folded under "More options", which turns the two panels over.
-->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Play from '@lucide/svelte/icons/play';
  import ShieldQuestion from '@lucide/svelte/icons/shield-question-mark';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import type { HostLobby } from '../../../contract/hosting';
  import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
  import { message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { app } from '../../state/app.svelte';
  import { chosenClass } from '../../state/chosen-class.svelte';
  import { say, t } from '../../words/words.svelte';
  import LookDialog from '../look/LookDialog.svelte';
  import CasesFields from './CasesFields.svelte';
  import ModePicker from './ModePicker.svelte';
  import Options from './Options.svelte';
  import { Planning } from './planning.svelte';
  import Players from './Players.svelte';
  import PrizesDialog from './PrizesDialog.svelte';
  import QuizFields from './QuizFields.svelte';
  import { unusualIn } from './unusual';

  interface Props {
    lobby: HostLobby;
    /** The pack to open on. */
    packId?: string;
  }
  const { lobby, packId }: Props = $props();
  const planning = untrack(() => new Planning(lobby, packId));
  const { plan, lists } = $derived(planning);
  const { unfinished } = $derived(lobby);
  const hasOwnLadder = $derived(lists.some(({ id }) => id === plan.ladderId));
  const unusual = $derived(unusualIn(plan, hasOwnLadder, app.lobby.settings));
  let showsOptions = $state(false);
  $effect(() => void (plan.classId && (chosenClass.id = plan.classId)));

  /** Esc closes the options first. The app would otherwise take it to mean Home. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !showsOptions || app.dialog) return;
    event.stopPropagation();
    showsOptions = false;
  }

  async function start(): Promise<void> {
    await planning.start();
    showsOptions = false;
  }
</script>

<svelte:document {onkeydown} />

<div class="set-up">
  <ModePicker bind:way={() => plan.way, (way) => planning.change({ way })} />
  {#if showsOptions}
    <Options {planning} />
  {:else}
    <Players {planning} />
    <section class="panel stack" aria-label={t('host.game')} data-show={SHOW_OF_MODE[plan.way]}>
      {#if plan.way === 'deal'}<CasesFields {planning} />{:else}<QuizFields {planning} />{/if}
    </section>
  {/if}
  <div class="row foot">
    <button class="button" data-repeats onclick={() => (showsOptions = !showsOptions)}>
      {#if showsOptions}<ChevronLeft />{t('setUp.back')}{:else}<Sliders />{t('action.more')}{/if}
    </button>
    <div class="phones">
      <Toggle
        label={t('setUp.phones')}
        bind:checked={() => plan.hasPhones, (isOn) => planning.setPhones(isOn)}
      />
    </div>
    <div class="summary">
      {#if planning.problem}
        <p class="problem" role="alert">{say(planning.problem)}</p>
      {:else if unusual.length > 0}
        <Fitted largest={1.05}><p class="muted">{unusual.map((each) => say(each)).join(' · ')}</p></Fitted>
      {/if}
    </div>
    {#if unfinished}
      <button class="button large" onclick={() => app.showHosted(unfinished.id)}>{t('action.resume')}</button>
    {/if}
    <button class={['button primary large', { alone: !unfinished }]} data-default-focus onclick={start}>
      <Play fill="currentColor" />{t('action.start')}
    </button>
  </div>
  <div class="row spread footnote">
    <p class="row firewall" role="status">
      {#if plan.hasPhones}<ShieldQuestion />{t('setUp.firewall')}{/if}
    </p>
    {#if unfinished}
      {const { way, place } = $derived(unfinished)}
      <p class="muted">
        {t('host.unfinished', {
          way: message(`way.${way}.name`),
          place: message(`${SHOW_OF_MODE[way]}.place`, { place }),
        })}
      </p>
    {/if}
  </div>
</div>
{#if app.dialog?.name === 'prizes'}
  <PrizesDialog kind={app.dialog.kind} list={app.dialog.list} ondone={(saved) => planning.reload(saved)} />
{:else if app.dialog?.name === 'host-look'}
  <LookDialog look={plan.look} onaccept={(look) => planning.change({ look })} />
{/if}

<style>
  .set-up {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1.15fr) minmax(0, 1fr);
    gap: 0.9rem 1rem;
  }
  section {
    gap: 0.85rem;
    padding: 1rem 1.4rem;
  }
  .foot {
    grid-column: 1 / -1;
  }
  .phones {
    flex: none;
    padding: 0.3rem 0.4rem 0.3rem 1.1rem;
    border: var(--hairline) solid var(--veil-strong);
    border-radius: 2rem;
    background: var(--veil);
    font-weight: 550;
  }
  .footnote {
    font-size: 1rem;
    white-space: nowrap;
  }
  .firewall {
    gap: 0.4rem;
    color: var(--paint-orange);
  }
  .summary {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    height: 3.4rem;

    p {
      line-height: 1.1;
      text-align: left;
    }
  }
  .problem {
    margin-left: auto;
    overflow-wrap: anywhere;
  }
  .alone {
    min-width: 14rem;
  }
</style>
