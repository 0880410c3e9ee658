<!--
  The field in which a person who plays the Banker types an offer. While the room may be able to see this window, the offer
  is masked, and there is no list of prizes, because the room would see which one is picked.
-->
<script lang="ts">
  import { message, type Message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import Select from '../../controls/Select.svelte';
  import { say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const id = $props.id();
  let text = $state('');
  let problem: Message | null = $state.raw(null);
  const { room, secrets } = $derived(controller.hosted);
  const names = $derived([
    ...new Set('tiles' in room.scene ? room.scene.tiles.flatMap(({ words }) => words ?? []) : []),
  ]);

  function pick(name: string): void {
    [text, problem] = [name, null];
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await controller.enqueue(() => controller.offer(text));
  }
</script>

<form class="row" {onsubmit}>
  <span class="about">
    {#if problem}
      <Fitted largest={1.15}>
        <span id="{id}-problem" class="problem" role="alert">{say(problem)}</span>
      </Fitted>
    {:else}
      <Fitted largest={1.5}>{t('offer.own')}</Fitted>
    {/if}
  </span>
  {#if secrets && names.length > 0}
    <span class="list">
      <Select
        label={t('offer.fromBoard')}
        hideLabel
        options={[['', message('offer.fromBoard')], ...names.map((name) => [name, name] as const)]}
        bind:value={() => (names.includes(text) ? text : ''), pick}
      />
    </span>
  {/if}
  <input
    {@attach (input: HTMLInputElement) => input.focus()}
    type={secrets ? 'text' : 'password'}
    dir="auto"
    autocomplete="off"
    maxlength="200"
    aria-label={t('offer.own')}
    aria-invalid={problem !== null}
    aria-describedby={problem ? `${id}-problem` : undefined}
    placeholder={t(names.length > 0 ? 'offer.namedHint' : 'offer.ownHint')}
    data-default-focus
    bind:value={text}
    oninput={() => (problem = null)}
  />
  <button class="button primary">{t('offer.make')}<kbd aria-hidden="true">{t('key.enter')}</kbd></button>
</form>

<style>
  form,
  .about {
    flex: 1;
    align-self: stretch;
  }
  .about {
    display: flex;
    font-weight: 550;
    text-align: right;
  }
  .list {
    flex: 0 0 16rem;
    min-width: 0;
  }
  input {
    flex: 0 0 14rem;
    min-width: 0;
  }
  .button {
    min-width: 14.5rem;
    height: 3.1rem;
    font-size: 1.2rem;
  }
</style>
