<!-- Who is playing: a class or a party, and within it the teams, each pupil, the guests, or the contestant. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import UserX from '@lucide/svelte/icons/user-x';
  import { MOST_SEATS } from '../../../engine/hosting/limits';
  import { listOf, message } from '../../../messages/message';
  import NewClassDialog from '../../classes/NewClassDialog.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import AwayDialog from './AwayDialog.svelte';
  import ClassPicker from './ClassPicker.svelte';
  import ClassSeats from './ClassSeats.svelte';
  import Contestant from './Contestant.svelte';
  import Explained from './Explained.svelte';
  import type { Planning } from './planning.svelte';
  import Teams from './Teams.svelte';

  const MOST_NAMED = 3;
  const { planning }: { planning: Planning } = $props();
  const { plan, classes, schoolClass, absent, here } = $derived(planning);
</script>

<section class="panel stack" aria-label={t('setUp.players')}>
  {#if classes.length > 0}<ClassPicker {planning} />{/if}
  {#if plan.way === 'hot-seat' && plan.hasPhones}
    <Explained title={t('next.fastest-finger')} about={t('setUp.fingerAbout')} />
  {:else if plan.way === 'hot-seat'}
    <Contestant {planning} />
  {:else if schoolClass}
    <ClassSeats {planning} {schoolClass} />
  {:else}
    {#if plan.hasPhones}
      <Choice
        label={t('setUp.guestsOrTeams')}
        hideLabel
        options={[
          [true, message('setUp.guests')],
          [false, message('setUp.inTeams')],
        ]}
        bind:value={() => plan.isIndividual, (isIndividual) => planning.change({ isIndividual })}
      />
    {/if}
    {#if plan.hasPhones && plan.isIndividual}
      <Explained title={t('setUp.guestsTitle')} about={t('setUp.guestsAbout', { most: MOST_SEATS })} />
    {:else}
      <Teams {planning} />
    {/if}
  {/if}
  {#if schoolClass}
    <div class="row foot">
      {#if schoolClass.pupils.length > 0}
        <button class="button" onclick={() => (app.dialog = { name: 'host-away' })}>
          <UserX />{t('setUp.away')}
        </button>
      {/if}
      <p class={{ muted: absent.length === 0 }} aria-live="polite">
        {#if absent.length === 0}
          {t('setUp.allHere', { count: here.length })}
        {:else if absent.length > MOST_NAMED}
          {t('setUp.hereAndAway', { here: here.length, away: absent.length })}
        {:else}
          {t('setUp.awayToday')}
          <bdi translate="no">{say(listOf(absent.map(({ name }) => name)))}</bdi>
        {/if}
      </p>
    </div>
  {:else if classes.length === 0}
    <div class="row foot">
      <button class="button" onclick={() => (app.dialog = { name: 'host-new-class' })}>
        <Plus />{t('setUp.newClass')}
      </button>
      <p class="muted">{t('setUp.classAbout')}</p>
    </div>
  {/if}
</section>
{#if app.dialog?.name === 'host-new-class'}
  <NewClassDialog onmade={(id) => planning.chooseNewClass(id)} onclose={app.closeDialog} />
{:else if schoolClass && app.dialog?.name === 'host-away'}
  <AwayDialog
    {schoolClass}
    absentIds={absent.map(({ id }) => id)}
    onaccept={(ids) => planning.markAbsent(schoolClass.id, ids)}
  />
{/if}

<style>
  section {
    gap: 0.7rem;
    padding: 1rem 1.4rem;
  }
  .foot {
    margin-top: auto;
  }
  p {
    flex: 1;
    font-size: 1rem;
    line-height: 1.15;
  }
</style>
