<!-- One way to play a show: a button that starts it or resumes it, and the player's best at it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { OpenGame } from '../../../contract/replies';
  import { money } from '../../../messages/figures';
  import Disc from '../../art/Disc.svelte';
  import { app } from '../../state/app.svelte';
  import { showGame, startGame, whenLevelChosen } from '../../state/games.svelte';
  import { say, t } from '../../words/words.svelte';
  import type { WayToPlay } from './ways-to-play';

  const { way, open, isDefault }: { way: WayToPlay; open?: OpenGame; isDefault: boolean } = $props();
  const id = $props.id();
  const { show } = $derived(way.choice.setup);
  const name = $derived(open ? t('action.resume') : say(way.name));
  const note = $derived(open ? t(`${show}.place`, { place: open.place }) : way.note && say(way.note));

  async function start(): Promise<void> {
    const { choice, isQuiz } = way;
    await startGame({ from: 'random', setup: choice.setup });
    if (isQuiz !== null && isQuiz !== app.lobby.quiz.isChosen) await app.remember({ playsQuiz: isQuiz });
  }

  function play(): void {
    if (open) void showGame(open.id);
    else if (way.needsLevel) whenLevelChosen(start);
    else void start();
  }
</script>

<div class="way">
  <button
    class={['button primary', { plain: !way.picture }]}
    aria-describedby="{id}-note {id}-best"
    data-default-focus={isDefault || undefined}
    onclick={play}
  >
    {#if way.picture}<Disc picture={way.picture} />{:else}<Play fill="currentColor" />{/if}
    <span class="words"><strong>{name}</strong> <small id="{id}-note" aria-hidden="true">{note}</small></span>
  </button>
  <p id="{id}-best" class="muted">
    <span class="eyebrow">{t('label.best')}</span>
    <span class={{ money: way.best > 0 }}>
      {way.best > 0 ? say(money(way.bestPurse, way.best)) : t('home.noBest')}
    </span>
  </p>
</div>

<style>
  .way {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  button {
    --art-size: 3.4rem;
    gap: 0.6rem;
    justify-content: start;
    height: 4.7rem;
    padding: 0 0.7rem 0 0.6rem;
    border-radius: 1.4rem;
    box-shadow: 0 0.3rem 0 color-mix(in srgb, var(--accent) 55%, var(--panel));
  }
  .plain {
    gap: 0.9rem;
    justify-content: center;
    font-size: 1.7rem;
  }
  .words {
    display: grid;
    min-width: 0;
    line-height: 1.15;
    text-align: left;
  }
  strong {
    font-size: 1.55rem;
    font-weight: 750;
  }
  small {
    overflow: hidden;
    font-size: 1rem;
    font-weight: 500;
    text-overflow: ellipsis;
  }
  p {
    text-align: center;
    white-space: nowrap;
  }
  .eyebrow {
    margin-right: 0.15rem;
    letter-spacing: 0.05em;
  }
</style>
