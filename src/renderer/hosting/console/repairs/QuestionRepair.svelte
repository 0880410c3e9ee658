<!-- One question that has been asked, with its answer and every seat's entry. The host can correct an entry, or void it all. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Repairs } from '../../../../contract/console';
  import type { Entry } from '../../../../engine/hosting/events';
  import { MARKS } from '../../../../engine/hosting/marks';
  import type { SeatInRoom } from '../../../../engine/hosting/view';
  import { message } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, t } from '../../../words/words.svelte';
  import { responseName } from '../../teams/words';
  import AnswerLine from '../AnswerLine.svelte';
  import { entryInCell, type NamedCell } from '../named-cell';
  import NameGrid from '../NameGrid.svelte';
  import QuestionLine from '../QuestionLine.svelte';
  import ChosenSeat from './ChosenSeat.svelte';
  import type { Repair } from './page';

  interface Props {
    result: Repairs['questions'][number];
    roll: SeatInRoom[];
    unmarked: Repairs['unmarked'];
    repair: Repair;
  }
  const { result, roll, unmarked, repair }: Props = $props();
  const { question, status, responses } = $derived(result);
  const { number } = $derived(question);
  let chosen: string | null = $state(null);
  const seat = $derived(roll.find(({ id }) => id === chosen));
  const cells = $derived(
    roll.flatMap(({ id, name, position }): NamedCell | [] => {
      if (unmarked.includes(id)) return { id, name, status: responseName('unmarked') };
      const given = responses[position];
      return given ? { id, name, ...entryInCell(given.response, given.isRight) } : [];
    }),
  );
  const entries: Entry[] = $derived([
    ...MARKS,
    ...(question.kind === 'choice' ? question.choices.map(({ letter }) => letter) : []),
    'none',
  ]);

  function correct({ id, name }: SeatInRoom, response: Entry): void {
    const done = message('repairs.corrected', { number, name, entry: responseName(response) });
    repair({ kind: 'correct', question: number, seat: id, response }, done);
  }

  function toggleVoid(): void {
    const isVoid = status !== 'void';
    const done = message(isVoid ? 'repairs.voided' : 'repairs.counted', { number });
    repair({ kind: 'void', question: number, isVoid }, done);
  }
</script>

<div class="asked">
  <QuestionLine {question} largest={1.7} />
  <span class="answer">
    <Fitted largest={1.3}><AnswerLine {question} answer={question.answer} /></Fitted>
  </span>
</div>
{#if status === 'skipped'}
  <p class="muted skipped">{t('repairs.wasSkipped')}</p>
{:else}
  <NameGrid label={t('repairs.entries')} {cells} {chosen} scrolls ontap={(id: string) => (chosen = id)}>
    <button class="button" onclick={toggleVoid}>
      {#if status === 'void'}<RotateCcw />{t('repairs.count')}{:else}<Ban />{t('repairs.void')}{/if}
    </button>
    {#if status === 'void'}<span class="problem">{t('repairs.isVoid')}</span>{/if}
  </NameGrid>
  <ChosenSeat name={seat?.name} hint={t('repairs.chooseToCorrect')}>
    {#each entries as entry (entry)}
      {const isCurrent = $derived(
        seat && !unmarked.includes(seat.id) && responses[seat.position]?.response === entry,
      )}
      <button
        class={['button', { round: entry.length === 1, primary: isCurrent }]}
        aria-pressed={isCurrent}
        onclick={() => seat && correct(seat, entry)}
      >
        {say(responseName(entry))}
      </button>
    {/each}
  </ChosenSeat>
{/if}

<style>
  .asked {
    display: flex;
    flex: 0 0 5.5rem;
    gap: 1rem;
  }
  .answer {
    display: flex;
    flex: 0 0 36%;
    text-align: right;
  }
  .skipped {
    flex: 1;
  }
</style>
