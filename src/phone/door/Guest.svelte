<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { DoorView } from '../../contract/phones';
  import type { DoorMessage } from '../link/link';
  import { arrive } from '../parts/arrive';
  import { buzz } from '../parts/buzz';
  import { t } from '../words/words.svelte';
  import Seats from './Seats.svelte';

  interface Props {
    view: DoorView & { screen: 'guest' };
    isLive: boolean;
    knock: (message: DoorMessage) => void;
  }
  const { view, isLive, knock }: Props = $props();
  /** Main has a shorter limit of its own, and explains it. This one keeps a pasted page within the contract. */
  const LONGEST_TYPED = 100;

  let step: 'spin' | 'type' | 'return' = $state('spin');
  let typedName = $state('');

  function spin(): void {
    buzz('tap');
    knock({ kind: 'spin' });
  }

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    knock({ kind: 'join', typedName: typedName.trim() });
  }
</script>

{#snippet back()}
  <button type="button" class="quiet" onclick={() => (step = 'spin')}>{t('seats.back')}</button>
{/snippet}
{#snippet problem()}
  {#if view.problem}<p class="problem" role="alert">{view.problem}</p>{/if}
{/snippet}

{#if step === 'return' && view.freeSeats.length > 0}
  <Seats seats={view.freeSeats} isIndividual {isLive} {knock}>{@render back()}</Seats>
{:else if view.mayType && step === 'type'}
  <form class="stack" onsubmit={ask}>
    <h1><label for="name">{t('guest.name')}</label></h1>
    <input
      id="name"
      class="field"
      bind:value={typedName}
      maxlength={LONGEST_TYPED}
      dir="auto"
      autocomplete="given-name"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="go"
      {@attach (input: HTMLElement) => input.focus()}
    />
    {@render problem()}
    <button class="key wide main" disabled={!isLive || !typedName.trim()}>{t('guest.ask')}</button>
    {@render back()}
  </form>
{:else}
  <div class="halves">
    <div class="stack">
      <h1 {@attach arrive}>{t('guest.title')}</h1>
      <p class="plate" aria-live="polite" translate="no">
        {#key view.spunName}<bdi>{view.spunName}</bdi>{/key}
      </p>
      {@render problem()}
    </div>
    <div class="stack buttons">
      <button class="key wide" disabled={!isLive} onclick={spin}><Dices />{t('guest.spin')}</button>
      <button class="key wide main" disabled={!isLive} onclick={() => knock({ kind: 'join' })}>
        {t('join')}
      </button>
      <div>
        {#if view.mayType}<button class="quiet" onclick={() => (step = 'type')}>
            {t('guest.type')}
          </button>{/if}
        {#if view.freeSeats.length > 0}
          <button class="quiet" onclick={() => (step = 'return')}>{t('guest.return')}</button>
        {/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .halves {
    --rows: auto auto;
    align-content: center;
    row-gap: 1.5rem;
  }
  form,
  .buttons {
    width: 100%;
    max-width: 22rem;
    margin: 0 auto;
  }
  form {
    padding-top: 8vh;
  }
  input {
    font-size: 1.6rem;
    text-align: center;
  }
  .plate {
    --point: 1.8rem;
    display: grid;
    place-items: center;
    width: 100%;
    min-height: 8rem;
    padding: 0.5rem 1.8rem;
    overflow: hidden;
    font-size: 2.1rem;
    font-weight: 800;
    line-height: 1.1;
  }
  bdi {
    animation: reel 0.4s var(--ease);
  }
  @keyframes reel {
    from {
      opacity: 0;
      transform: translateY(-5rem);
    }
    65% {
      transform: translateY(0.5rem);
    }
  }
</style>
