<!-- This question replaces the private panel while the projector shares a display with the console, as it does when mirrored. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { focusDefault } from '../../input/focus';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  async function confirm(): Promise<void> {
    await app.accept(window.api.call('confirmPrivate'));
    focusDefault();
  }
</script>

<section class="panel stack" aria-labelledby="privacy-question">
  <span class="icon"><EyeOff /></span>
  <h2 id="privacy-question">{t('privacy.question')}</h2>
  <p>{t('privacy.hidden')}</p>
  <p class="muted">{t('privacy.extend')}</p>
  <button class="button" onclick={confirm}>{t('privacy.confirm')}</button>
</section>

<style>
  section {
    grid-area: 1 / 2 / 3;
    gap: 0.8rem;
    justify-content: center;
    padding: 1rem;
    border-radius: var(--radius);
    text-align: center;
  }
  .icon {
    font-size: 2.6rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  .muted {
    font-size: 1rem;
  }
  .button {
    padding: 0 0.5em;
  }
</style>
