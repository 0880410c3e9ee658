<!-- Today's challenge, Practice and Play together. Each is one button, whatever is finished or unfinished behind it. -->
<script lang="ts">
  import { dayOf } from '../../../messages/figures';
  import BigStar from '../../art/BigStar.svelte';
  import Disc from '../../art/Disc.svelte';
  import { HOME_PICTURES } from '../../art/home-pictures';
  import { app } from '../../state/app.svelte';
  import { openNight, showGame, startPractice } from '../../state/games.svelte';
  import { say, t } from '../../words/words.svelte';
  import WideButton from './WideButton.svelte';

  const { stars, ticked, openGames, today, streak, night } = $derived(app.lobby);
  const practice = $derived(openGames.find(({ kind }) => kind === 'practice'));
  const aboutPractice = $derived.by(() => {
    if (practice) return t('action.resume');
    return ticked.length > 0 ? t('learn.ticked', { count: ticked.length }) : t('home.ownLevel');
  });
  const aboutChallenge = $derived.by(() => {
    if (openGames.some(({ challengeDate }) => challengeDate === today)) return t('action.resume');
    return streak > 0 ? t('challenge.streak', { days: streak }) : t('challenge.forEveryone');
  });
</script>

<div class="buttons">
  <WideButton
    name={t('challenge.title')}
    colour="orange"
    onclick={() => (app.dialog = { name: 'challenge' })}
  >
    {#snippet picture()}<Disc picture={HOME_PICTURES.challenge} />{/snippet}
    {say(dayOf(today))} · {aboutChallenge}
  </WideButton>
  <WideButton
    name={t('millionaire/adaptive.name')}
    label={practice && t('home.resumePractice')}
    colour="green"
    onclick={() => (practice ? showGame(practice.id) : startPractice(ticked))}
  >
    {#snippet picture()}<BigStar count={stars || undefined} />{/snippet}
    {aboutPractice}<span class="unseen">{t('learn.starCount', { count: stars })}</span>
  </WideButton>
  <WideButton name={t('night.title')} colour="violet" onclick={openNight}>
    {#snippet picture()}<Disc picture={HOME_PICTURES.together} />{/snippet}
    {night ? t('night.carryOn', night) : t('night.invitation')}
  </WideButton>
</div>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1rem;
  }
</style>
