<script lang="ts">
  import { ROOM_CODE_LENGTH } from '../../contract/phone-limits';
  import logo from '../../renderer/art/icon.svg';
  import type { LinkState } from '../link/link';
  import { timeLeftUntil } from '../parts/time-left.svelte';
  import { t } from '../words/words.svelte';

  const { wrongCode, onCode }: { wrongCode: LinkState['wrongCode']; onCode: (code: string) => void } =
    $props();
  let typed = $derived(wrongCode?.code ?? '');
  /** A Chinese keyboard may give full-width letters, or put spaces between them. */
  const code = $derived(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^A-Z\d]/g, ''),
  );
  const waitMs = timeLeftUntil(() => wrongCode?.retryAt ?? 0);
  const isReady = $derived(code.length === ROOM_CODE_LENGTH && waitMs() === 0);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isReady) onCode(code);
  }

  function select(input: HTMLInputElement): void {
    input.focus();
    input.select();
  }
</script>

<form class="halves" onsubmit={submit}>
  <div class="stack">
    <img src={logo} alt="" />
    <h1>{t('code.title')}</h1>
    {#if wrongCode}
      <p id="hint" class="problem" role="alert">{t('code.wrong')}</p>
    {:else}
      <p id="hint" class="muted">{t('code.hint')}</p>
    {/if}
  </div>
  <div class="stack entry">
    <input
      class={['field', { wrongCode }]}
      bind:value={typed}
      oninput={(event) => {
        if (!(event instanceof InputEvent && event.isComposing)) typed = code.slice(0, ROOM_CODE_LENGTH);
      }}
      aria-label={t('code.label')}
      aria-describedby="hint"
      placeholder={'•'.repeat(ROOM_CODE_LENGTH)}
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      {@attach select}
    />
    <button class="key wide main" disabled={!isReady}>
      {waitMs() > 0 ? t('code.wait', { seconds: Math.ceil(waitMs() / 1000) }) : t('join')}
    </button>
  </div>
</form>

<style>
  form {
    --rows: auto auto;
    align-content: center;
    row-gap: 1.2rem;
    padding-bottom: 12vh;
  }
  img {
    width: 5.5rem;
    height: 5.5rem;
  }
  .entry {
    width: 100%;
    max-width: 18rem;
    margin: 0 auto;
  }
  input {
    height: 4.8rem;
    padding: 0 0 0 0.25em;
    font-size: 2.8rem;
    font-weight: 800;
    letter-spacing: 0.25em;
    text-align: center;
    text-transform: uppercase;
  }
  .wrongCode {
    animation: shake 0.35s;
  }
</style>
