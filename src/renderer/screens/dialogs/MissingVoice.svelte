<!-- Says how to get a voice for Read aloud, for as long as this computer has none for the app's language. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { message } from '../../../messages/message';
  import { voices } from '../../sound/voices.svelte';
  import { sayAll } from '../../words/words.svelte';

  const { userAgent } = navigator;
  const system = userAgent.includes('Windows') ? 'windows' : userAgent.includes('Mac') ? 'mac' : 'linux';

  onMount(() => voices.ask());
</script>

{#if voices.isMissing}
  <p class="muted selectable" role="status">
    {sayAll([message('settings.noVoice'), message(`settings.getVoice.${system}`)])}
  </p>
{/if}

<style>
  p {
    font-size: 1rem;
    line-height: 1.25;
  }
</style>
