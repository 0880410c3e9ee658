<!-- The phones that wait to be let in. Their names are unchecked, so this is never part of what the room sees. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { HostDoor } from '../../../../contract/phone-door';
  import type { Message } from '../../../../messages/message';
  import { focusDefault } from '../../../input/focus';
  import { app } from '../../../state/app.svelte';
  import { say, t } from '../../../words/words.svelte';
  import type { ConsoleController } from '../controller.svelte';

  const { controller, waiting }: { controller: ConsoleController; waiting: HostDoor['waiting'] } = $props();
  let list = $state<HTMLElement>();
  let problem: Message | null = $state.raw(null);

  /** In the dialog the keyboard goes on to the next name. On the console it goes back, so that Space is still Next. */
  async function decide(id: string, isLetIn: boolean): Promise<void> {
    problem = await controller.enqueue(() => controller.changeDoor({ kind: 'admit', id, isLetIn }));
    const next = app.dialog && list?.querySelector('button');
    if (next) next.focus();
    else focusDefault();
  }
</script>

{#if waiting.length > 0}
  <h3 class="eyebrow">{t('door.waiting', { count: waiting.length })}</h3>
  <ul class="scrolls" bind:this={list}>
    {#each waiting as { id, name } (id)}
      <li class="row">
        <span dir="auto" translate="no">{name}</span>
        <button
          class="button round primary"
          aria-label={t('door.letIn', { name })}
          title={t('door.letIn', { name })}
          onclick={() => decide(id, true)}
        >
          <Check />
        </button>
        <button
          class="button round"
          aria-label={t('door.turnAway', { name })}
          title={t('door.turnAway', { name })}
          onclick={() => decide(id, false)}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if problem}<p class="problem" role="alert">{say(problem)}</p>{/if}

<style>
  li {
    gap: 0.4rem;
    padding: 0.2rem 0.4rem 0.2rem 0;
  }
  /* The whole name is shown, because the host must read all of it before the room does. */
  span {
    flex: 1;
    min-width: 0;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
