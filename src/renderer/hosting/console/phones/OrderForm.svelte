<!-- The field in which the host types a Fastest Finger order for someone with no phone. It is masked if the room may see it. -->
<script lang="ts">
  import type { HostDoor } from '../../../../contract/phone-door';
  import { isOrdering } from '../../../../engine/questions/kinds/order';
  import { LETTERS } from '../../../../engine/questions/question';
  import { message } from '../../../../messages/message';
  import Select from '../../../controls/Select.svelte';
  import { app } from '../../../state/app.svelte';
  import { t } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';
  import { passToHost } from '../keys';

  const { controller, seats }: { controller: ConsoleController; seats: HostDoor['seats'] } = $props();
  let chosen: string | null = $state(null);
  let text = $state('');
  const seat = $derived(seats.find(({ id }) => id === chosen) ?? seats[0]);

  function enter(): void {
    const response = text.normalize('NFKC').toUpperCase().replace(/\P{L}/gu, '');
    if (!seat || response.length !== LETTERS.length || !isOrdering(response))
      return void (app.problem = message('finger.notAnOrder'));
    const { id } = seat;
    text = '';
    void controller.enqueue(() => controller.play({ kind: 'enter', seat: id, response }));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (text === '' && (event.key === ' ' || event.key === 'Enter')) passToHost(controller, event);
    else if (event.key === 'Enter') enter();
  }
</script>

<div class="row">
  <span>
    <Select
      label={t('finger.whose')}
      hideLabel
      options={seats.map(({ id, name }) => [id, name] as const)}
      bind:value={() => seat?.id ?? '', (id) => (chosen = id)}
    />
  </span>
  <input
    type={controller.hosted.secrets ? 'text' : 'password'}
    autocomplete="off"
    maxlength="12"
    aria-label={t('finger.order')}
    placeholder={t('finger.order')}
    bind:value={text}
    {onkeydown}
  />
</div>

<style>
  .row {
    flex: none;
    gap: 0.4rem;
  }
  span {
    width: 11rem;
  }
  .row input {
    width: 8.5rem;
  }
</style>
