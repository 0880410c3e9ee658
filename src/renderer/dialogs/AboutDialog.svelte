<script lang="ts">
  import { version } from '../../../package.json';
  import Logo from '../art/Logo.svelte';
  import Dialog from '../controls/Dialog.svelte';
</script>

<Dialog title="About Primetime">
  <div class="row">
    <span class="logo"><Logo /></span>
    <p>
      <strong>Version {version}</strong><br />Two game shows, played offline. Free software under the MIT
      licence.
    </p>
  </div>
  <p class="muted">
    The TV Banker is fitted to offers logged by Daniel Nason. The typeface is Outfit, and the icons are from
    Lucide.
  </p>
  <p class="muted">
    Primetime is not affiliated with <i>Who Wants to Be a Millionaire?</i>, <i>Deal or No Deal</i> or their owners.
  </p>
</Dialog>

<style>
  .logo {
    font-size: 3.6rem;
  }
</style>
