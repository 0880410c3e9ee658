<!-- Starts or resumes Practice, and shows the player's stars. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import BigStar from '../../art/BigStar.svelte';
  import { app } from '../../state/app.svelte';
  import { showGame, startPractice } from '../../state/games.svelte';
  import { t } from '../../words/words.svelte';

  const { stars, ticked, openGames } = $derived(app.lobby);
  const open = $derived(openGames.find(({ kind }) => kind === 'practice'));
  const about = $derived.by(() => {
    if (open) return t('action.resume');
    return ticked.length > 0 ? t('learn.ticked', { count: ticked.length }) : t('home.ownLevel');
  });
</script>

<button
  class="panel row"
  aria-label={t(open ? 'home.resumePractice' : 'millionaire/adaptive.name')}
  aria-describedby="practice-about"
  onclick={() => (open ? showGame(open.id) : startPractice(ticked))}
>
  <BigStar count={stars || undefined} />
  <span class="words">
    <strong>{t('millionaire/adaptive.name')}</strong>
    <span id="practice-about">
      {about}<span class="unseen">{t('learn.starCount', { count: stars })}</span>
    </span>
  </span>
  <span class="play"><Play fill="currentColor" /></span>
</button>

<style>
  button {
    padding: 0 1rem;
    border-color: #2b8f6c;
    background: linear-gradient(100deg, #0b5a45, #0c3540);
    text-align: left;

    &:hover {
      border-color: var(--right);
      background: #0b5a45;
    }
    &:active {
      transform: scale(0.98);
    }
  }
  .words {
    display: grid;
    font-size: 1rem;
    line-height: 1.15;
    white-space: nowrap;
  }
  strong {
    font-size: 1.4rem;
  }
  .play {
    display: grid;
    place-items: center;
    width: 2.7rem;
    height: 2.7rem;
    border-radius: 50%;
    background: var(--light-fill);
    color: var(--ink);
  }
</style>
