<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import Field from '../controls/Field.svelte';
  import { app } from '../shell/app.svelte';

  let code = $state('');
  let problem: string | null = $state(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await app.tryStart({ from: 'code', code });
  }
</script>

<Dialog title="Play a game code">
  <p class="muted">Every result has a code. Type or paste one to play that very game. It will be unranked.</p>
  <form {onsubmit}>
    <Field label="Game code" placeholder="XXXX-XXXX-XXXX" isLead bind:value={code} bind:problem>
      <button class="button primary">Play</button>
    </Field>
  </form>
</Dialog>
