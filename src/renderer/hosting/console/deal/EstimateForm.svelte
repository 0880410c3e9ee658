<!--
  The field in which the host types estimates of the expected value. Teams are taken in turn. Among individuals the host
  picks a few volunteers. An estimate is masked while the room may be able to see this window.
-->
<script lang="ts">
  import { readNumeral } from '../../../../engine/questions/kinds/numeral';
  import { message, type Message } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import Select from '../../../controls/Select.svelte';
  import { decimalSign, say, t } from '../../../words/words.svelte';
  import RoomInstruction from '../../room/RoomInstruction.svelte';
  import type { ConsoleController } from '../controller.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const { room, roll, secrets } = $derived(controller.hosted);
  const id = $props.id();
  const NOBODY = -1;
  let volunteer = $state(NOBODY);
  let text = $state('');
  let problem: Message | null = $state.raw(null);

  const takesVolunteers = $derived(room.isIndividual && roll.length > 1);
  const position = $derived(takesVolunteers ? volunteer : (controller.team ?? NOBODY));
  const options = $derived([
    ...(takesVolunteers || position === NOBODY
      ? [[NOBODY, message(takesVolunteers ? 'estimate.volunteer' : 'estimate.who')] as const]
      : []),
    ...roll.map((seat) => [seat.position, seat.name] as const),
  ]);

  function choose(chosen: number): void {
    problem = null;
    if (takesVolunteers) volunteer = chosen;
    else controller.chooseTeam(chosen);
  }

  /** A money sign before the number is allowed, because pupils write one. */
  async function enter(typed: string): Promise<Message | null> {
    const response = readNumeral(typed.replace(/\p{Sc}/gu, ''), decimalSign());
    const seat = roll.find((each) => each.position === position);
    if (!response || response.startsWith('-')) return message('estimate.notANumber');
    if (!seat) return message('estimate.needsPupil');
    const refusal = await controller.send({ kind: 'enter', seat: seat.id, response });
    if (!refusal) volunteer = NOBODY;
    return refusal;
  }

  /** The field is emptied at once, so that a quick host can go on typing the next estimate. */
  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text.trim();
    text = '';
    if (typed === '') return controller.enqueue(() => controller.confirmOrNext());
    problem = await controller.enqueue(() => enter(typed));
    if (problem) text ||= typed;
  }

  /** Space is the next step here too, unless it is part of a number. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== ' ' || text !== '' || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<form class="row" {onsubmit}>
  <span class="about">
    {#if problem}
      <Fitted largest={1.15}>
        <span id="{id}-problem" class="problem" role="alert">{say(problem)}</span>
      </Fitted>
    {:else}
      <RoomInstruction {room} largest={1.5} />
    {/if}
  </span>
  <span class="who">
    <Select label={t('estimate.who')} hideLabel {options} bind:value={() => position, choose} />
  </span>
  <input
    {@attach (input: HTMLInputElement) => input.focus()}
    type={secrets ? 'text' : 'password'}
    inputmode="decimal"
    autocomplete="off"
    maxlength="20"
    aria-label={t('estimate.field')}
    aria-invalid={problem !== null}
    aria-describedby={problem ? `${id}-problem` : undefined}
    placeholder={t('estimate.field')}
    data-default-focus
    bind:value={text}
    oninput={() => (problem = null)}
    {onkeydown}
  />
  <button class="button primary" data-repeats>
    {t(text.trim() ? 'estimate.enter' : 'next.expected-value')}<kbd aria-hidden="true">{t('key.enter')}</kbd>
  </button>
</form>

<style>
  form,
  .about {
    flex: 1;
    align-self: stretch;
  }
  .about {
    display: flex;
  }
  .who {
    flex: 0 0 16rem;
    min-width: 0;
  }
  input {
    flex: 0 0 9rem;
    min-width: 0;
  }
  .button {
    min-width: 16rem;
    height: 3.1rem;
    font-size: 1.2rem;
  }
</style>
