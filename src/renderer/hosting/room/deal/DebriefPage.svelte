<!-- The frame of a step of the debrief: its title, a key beside that, and any notes on what was assumed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Message } from '../../../../messages/message';
  import Fitted from '../../../controls/Fitted.svelte';
  import { say, sayAll } from '../../../words/words.svelte';

  interface Props {
    title: Message;
    notes?: Message[];
    legend?: Snippet;
    children: Snippet;
  }
  const { title, notes = [], legend, children }: Props = $props();
</script>

<section class="panel" aria-label={say(title)}>
  <div class="row head">
    <h2><Fitted largest={2.3}>{say(title)}</Fitted></h2>
    {@render legend?.()}
  </div>
  <div class="body">{@render children()}</div>
  {#if notes.length > 0}<p class="muted"><Fitted largest={1.25}>{sayAll(notes)}</Fitted></p>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
    padding: 0.9rem 1.6rem;
  }
  .head {
    flex: none;
    gap: 1.2rem;
    height: 3.2rem;
  }
  h2 {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  p {
    display: flex;
    flex: none;
    height: 2.7rem;
    text-align: center;
  }
</style>
