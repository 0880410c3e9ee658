<!-- The field in which a person who plays the Banker types an offer. The offer is masked while the room may be able to see this window. -->
<script lang="ts">
  import type { Message } from '../../../messages/message';
  import Fitted from '../../controls/Fitted.svelte';
  import { say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';

  const { controller }: { controller: ConsoleController } = $props();
  const id = $props.id();
  let text = $state('');
  let problem: Message | null = $state.raw(null);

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
  <input
    {@attach (input: HTMLInputElement) => input.focus()}
    type={controller.hosted.secrets ? 'text' : 'password'}
    dir="auto"
    autocomplete="off"
    maxlength="200"
    aria-label={t('offer.own')}
    aria-invalid={problem !== null}
    aria-describedby={problem ? `${id}-problem` : undefined}
    placeholder={t('offer.ownHint')}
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
  input {
    flex: 0 0 17rem;
  }
  .button {
    min-width: 14.5rem;
    height: 3.1rem;
    font-size: 1.2rem;
  }
</style>
