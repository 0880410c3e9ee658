<!-- The part of the console that the room does not see. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Secrets } from '../../../engine/hosting/modes/mode';
  import type { Prize } from '../../../engine/prize';
  import { numberAnswer } from '../../../messages/number-answer';
  import Fitted from '../../controls/Fitted.svelte';
  import PrizeName from '../../controls/PrizeName.svelte';
  import Badge from '../teams/Badge.svelte';
  import { HOST_KEYS } from './host-keys';
  import TeamName from '../teams/TeamName.svelte';
  import { responseName } from '../teams/words';
  import Maths from '../../words/Maths.svelte';
  import Prose from '../../words/Prose.svelte';
  import { say, t } from '../../words/words.svelte';
  import type { ConsoleController } from './controller.svelte';

  const { controller, secrets }: { controller: ConsoleController; secrets: Secrets } = $props();
  const { peek, suggestion, offer } = $derived(secrets);
  const { scene, seats } = $derived(controller.hosted.room);
  const question = $derived('question' in scene ? scene.question : null);
</script>

{#snippet figure(caption: string, prize: Prize)}
  <p class="muted">{caption}</p>
  <p class="money figure"><PrizeName unit={scene.unit} {prize} largest={2.6} withValue isFitted /></p>
{/snippet}

<section aria-label={t('console.private')}>
  <p class="eyebrow" aria-hidden="true">{t('console.private')}</p>
  <div class="panel stack">
    <ul>
      {#each seats as { name, response, prize }, team (team)}
        {const said = $derived(secrets.responses?.[team] ?? response)}
        <li class={['row', { lit: seats.length > 1 && controller.team === team }]}>
          <Badge seat={{ position: team }} /><span class="name"><TeamName {name} largest={1.1} /></span>
          <strong class={{ money: !said }}>
            {#if said}<Fitted largest={1.2}>{say(responseName(said))}</Fitted>
            {:else if prize && scene.way !== 'everyone'}<PrizeName
                unit={scene.unit}
                {prize}
                largest={1.1}
                isFitted
              />{/if}
          </strong>
        </li>
      {/each}
    </ul>
    {#if peek}
      <button
        class="button"
        aria-pressed={controller.isPeeking}
        aria-keyshortcuts={HOST_KEYS.peek}
        onclick={() => controller.togglePeek()}
        onmousedown={(event) => event.preventDefault()}
      >
        {#if controller.isPeeking}<EyeOff />{:else}<Eye />{/if}{t('console.peek')}<kbd aria-hidden="true">
          {HOST_KEYS.peek}
        </kbd>
      </button>
      {#if controller.isPeeking}
        <Fitted largest={1.3}>
          <strong class="answer">
            {#if question?.kind === 'number'}
              <Prose text={say(numberAnswer({ ...question, answer: peek.answer }))} />
            {:else}
              {peek.answer}: {#if question?.isSum}<Maths line={peek.text} />{:else}<Prose
                  text={peek.text}
                />{/if}
            {/if}
          </strong>
          {#each peek.working ? [peek.working.method, ...peek.working.lines] : [] as line, index (index)}
            <span class="line"><Maths {line} /></span>
          {/each}
          {#if peek.explanation}<Prose text={peek.explanation} />{/if}
        </Fitted>
      {/if}
    {:else if offer}
      {@render figure(t('offer.unannounced'), offer)}
    {:else if suggestion !== undefined}
      {@render figure(t('offer.suggested'), { amount: suggestion })}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }
  .panel {
    gap: 0.5rem;
    padding: 0.7rem;
    border-radius: var(--radius);
  }
  li {
    --badge: 1.6rem;
    gap: 0.45rem;
    height: 2.35rem;
    padding: 0 0.35rem;
    border-radius: 0.5rem;

    .name {
      display: flex;
      flex: 1;
      align-self: stretch;
    }
    strong {
      display: flex;
      align-self: stretch;
      width: 4.6rem;
      text-align: right;
    }
  }
  .lit {
    background: var(--veil-strong);
  }
  .button {
    padding: 0 0.5em;
    font-size: 1rem;
  }
  .answer {
    display: block;
    color: var(--right);
    font-size: 1.4em;
  }
  .line {
    display: block;
    margin-top: 0.2em;
  }
  .muted,
  .figure {
    text-align: center;
  }
  .muted {
    margin-top: 1rem;
  }
  .figure {
    display: flex;
    height: 6rem;
  }
</style>
