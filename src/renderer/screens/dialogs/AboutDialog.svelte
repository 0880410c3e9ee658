<script lang="ts">
  import { version } from '../../../../package.json';
  import { message } from '../../../messages/message';
  import Logo from '../../art/Logo.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import Marked from '../../words/Marked.svelte';
  import { t } from '../../words/words.svelte';
</script>

<Dialog onclose={app.closeDialog} title={t('about.title')}>
  <div class="row">
    <span class="logo"><Logo /></span>
    <p>
      <strong>{t('about.version', { version })}</strong><br />{t('about.licence')}
    </p>
  </div>
  <p class="muted">
    {t('about.credits')}
  </p>
  <p class="muted">
    <Marked message={message('about.disclaimer')} />
  </p>
  <div class="row">
    <button class="button" onclick={() => window.api.call('showLicences')}>{t('about.licences')}</button>
  </div>
</Dialog>

<style>
  .logo {
    font-size: 3.6rem;
  }
</style>
