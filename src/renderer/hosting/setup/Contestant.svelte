<!-- Who starts in the hot seat: the class as one, a pupil, or someone whose name is typed. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Emblem } from '../../../engine/hosting/look';
  import { message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Select from '../../controls/Select.svelte';
  import { t } from '../../words/words.svelte';
  import EmblemPicker from '../look/EmblemPicker.svelte';
  import { CONTESTANT_KINDS, type Planning } from './planning.svelte';

  const { planning }: { planning: Planning } = $props();
  const id = $props.id();
  const { plan, schoolClass, here, pupil, oneShow } = $derived(planning);
  const kind = $derived(schoolClass ? oneShow.contestantKind : 'guest');
  const nameOfRoom = $derived(schoolClass?.name ?? t('host.wholeClass'));

  function seatPupil(pupilId: string | null): void {
    Object.assign(oneShow, { pupilId, emblem: undefined });
  }

  function seatAtRandom(): void {
    const others = here.filter((each) => each !== pupil);
    seatPupil(others[Math.floor(Math.random() * others.length)]?.id ?? null);
  }
</script>

<div class="stack">
  {#if schoolClass}
    <Choice
      label={t('host.contestant')}
      options={CONTESTANT_KINDS.filter((each) => each !== 'pupil' || pupil).map(
        (each) => [each, message(`setUp.contestant.${each}`)] as const,
      )}
      bind:value={
        () => kind, (contestantKind) => Object.assign(oneShow, { contestantKind, emblem: undefined })
      }
    />
  {:else}
    <label class="eyebrow" for={id}>{t('host.contestant')}</label>
  {/if}
  <div class="row">
    {#if kind === 'guest'}
      <EmblemPicker
        position={0}
        name={plan.contestant.trim() || nameOfRoom}
        isPerson
        emblem={plan.contestantEmblem}
        onchange={(contestantEmblem) => planning.change({ contestantEmblem })}
      />
      <input
        {id}
        type="text"
        dir="auto"
        autocomplete="off"
        maxlength="200"
        aria-label={schoolClass && t('setUp.contestantName')}
        placeholder={schoolClass ? t('setUp.contestantName') : nameOfRoom}
        bind:value={() => plan.contestant, (contestant) => planning.change({ contestant })}
      />
    {:else}
      {const seated = $derived(kind === 'pupil' ? pupil : undefined)}
      <EmblemPicker
        position={0}
        name={seated?.name ?? nameOfRoom}
        isPerson
        emblem={oneShow.emblem}
        onchange={(emblem: Emblem) => (oneShow.emblem = emblem)}
      />
      {#if seated}
        <Select
          label={t('setUp.contestantName')}
          hideLabel
          options={here.map(({ id, name }) => [id, name] as const)}
          bind:value={() => seated.id, seatPupil}
        />
        <button class="button" data-repeats onclick={seatAtRandom}><Dices />{t('setUp.atRandom')}</button>
      {:else}
        <p class="muted">{t('setUp.classAsOne')}</p>
      {/if}
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0.5rem;
  }
  .row {
    gap: 0.5rem;
    height: 2.9rem;

    > :global(.stack) {
      flex: 1;
    }
  }
</style>
