<script lang="ts">
  import type { Show } from '../../engine/record';
  import Choice from '../controls/Choice.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { SHOW_CHOICES } from '../shell/setups';

  const { initial }: { initial: Show } = $props();
  let show = $derived(initial);

  const RULES: Record<Show, string[]> = {
    millionaire: [
      'Answer 15 questions to win HK$1,000,000. Each right answer banks its prize.',
      'A wrong answer ends the game. You keep the last safety net: HK$8,000 from question 5, HK$60,000 from question 10.',
      'Withdraw at any question to leave with what you have banked.',
      'Jump skips one question, but never the last. It banks nothing and earns no net.',
      'Outside Classic you also have 50:50, Ask the Audience and Phone a Friend, once each.',
      'Practice has no prize and no Jump. A miss is explained, and you play on.',
    ],
    deal: [
      '26 cases hide amounts from $0.01 to $1,000,000. Take one as your own.',
      'Open the others over nine rounds: 6, 5, 4, 3 and 2, then one at a time.',
      'After each round the Banker offers to buy your case. A deal ends the game.',
      'Refuse all nine offers, then keep your case or swap it for the last one. You win what it holds.',
      'Odds shows your chances. Asking the advisor marks the game in the scores.',
    ],
  };
  type Keys = [keys: string[], does: string][];
  const KEYS: Record<Show, Keys> = {
    millionaire: [
      [['A', 'B', 'C', 'D'], 'Select an answer'],
      [['E', 'F'], 'Jump, Withdraw'],
      [['1', '2', '3'], '50:50, Audience, Friend'],
    ],
    deal: [
      [['Arrows', '1–26'], 'Select a case'],
      [['D', 'N'], 'Deal, No deal'],
      [['K', 'S'], 'Keep, Swap'],
      [['O', 'A'], 'Odds, Ask the advisor'],
    ],
  };
  const SHARED_KEYS: Keys = [
    [['Enter'], 'Confirm, skip or continue'],
    [['Esc'], 'Close, clear, or go Home'],
    [['?', 'M'], 'This page, Mute'],
    [navigator.userAgent.includes('Mac') ? ['Ctrl Cmd F'] : ['F11'], 'Full screen'],
  ];
</script>

<Dialog title="Rules and keys" width={58}>
  <Choice label="Show" hideLabel options={SHOW_CHOICES} bind:value={show} />
  <div class="columns">
    <ol class="stack">
      {#each RULES[show] as rule (rule)}<li>{rule}</li>{/each}
    </ol>
    <dl>
      {#each [...KEYS[show], ...SHARED_KEYS] as [keys, does] (does)}
        <dt class="row">
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 23rem;
    gap: 2.5rem;
    min-height: 20rem;
    margin-top: 0.4rem;
  }
  ol {
    padding-left: 1.4rem;
    list-style: decimal;
  }
  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.85rem 1rem;
    align-content: start;
  }
  dt {
    gap: 0.3rem;
    justify-content: end;
    font-size: 1.25rem;
  }
</style>
