<!-- Whether a class plays in its teams or as individuals, and who that gives today. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { ShownClass } from '../../../contract/classes';
  import { message } from '../../../messages/message';
  import { usualTeamName } from '../../../messages/teams';
  import TeamsDialog from '../../classes/TeamsDialog.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state/app.svelte';
  import { say, t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import Explained from './Explained.svelte';
  import type { Planning } from './planning.svelte';

  const { planning, schoolClass }: { planning: Planning; schoolClass: ShownClass } = $props();
  const { plan, here } = $derived(planning);
  const hasPupils = $derived(schoolClass.pupils.length > 0);
  const isIndividual = $derived(plan.isIndividual && hasPupils);
  const about = $derived(
    plan.way === 'deal'
      ? 'setUp.eachPupilDeals'
      : plan.hasPhones
        ? 'setUp.pupilsJoin'
        : 'setUp.eachPupilAnswers',
  );
</script>

<div class="row seats">
  {#if hasPupils}
    <Choice
      label={t('setUp.playAs')}
      hideLabel
      options={[
        [false, message('setUp.inTeams')],
        [true, message('setUp.eachPupil')],
      ]}
      bind:value={() => plan.isIndividual, (isIndividual) => planning.change({ isIndividual })}
    />
  {/if}
  {#if !isIndividual}
    <button class="button" onclick={() => (app.dialog = { name: 'host-teams' })}>
      <Users />{t('setUp.changeTeams')}
    </button>
  {/if}
</div>
{#if isIndividual}
  <Explained title={t('setUp.pupils', { count: here.length })} about={t(about)} />
{:else}
  <ul class={{ many: schoolClass.teams.length > 6 }} aria-label={t('team.title')}>
    {#each schoolClass.teams as { name, emblem, memberIds }, position (position)}
      {const count = $derived(here.filter(({ id }) => memberIds.includes(id)).length)}
      <li class="row">
        <Badge seat={{ position, emblem }} />
        <span class="stack">
          <bdi translate={name ? 'no' : undefined}>{name || say(usualTeamName(position))}</bdi>
          {#if hasPupils}
            <span class="muted count">{count > 0 ? t('setUp.pupils', { count }) : t('setUp.sitsOut')}</span>
          {/if}
        </span>
      </li>
    {/each}
  </ul>
{/if}
{#if app.dialog?.name === 'host-teams'}
  <TeamsDialog
    {schoolClass}
    onchange={(changed) => planning.replaceClass(changed)}
    onclose={app.closeDialog}
  />
{/if}

<style>
  .seats {
    justify-content: space-between;
  }
  ul {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 3.6rem);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 1rem;
    min-height: 0;
  }
  .many {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    column-gap: 0.5rem;
  }
  li .stack {
    gap: 0;
    font-weight: 600;
    line-height: 1.15;
  }
  .count {
    font-size: 1rem;
    font-weight: 400;
  }
</style>
