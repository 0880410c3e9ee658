<!-- Asks a new player to choose a level, before their first game that needs one. Then it calls `then`. -->
<script lang="ts">
  import { LEVEL_AGES, LEVELS, type Level } from '../../../engine/questions/syllabus';
  import Disc from '../../art/Disc.svelte';
  import { LEVEL_PICTURES } from '../../art/game-pictures';
  import { paint } from '../../art/paint';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  const { then }: { then: () => void } = $props();
  const EXAMPLES: Record<Level, string> = {
    starter: '4 + 3',
    junior: '6 × 4',
    standard: '24 × 7',
    expert: '47 × 63',
  };

  async function choose(level: Level): Promise<void> {
    const goOn = then;
    await app.remember({ level });
    app.closeDialog();
    goOn();
  }
</script>

<Dialog onclose={app.closeDialog} title={t('level.title')} width={58}>
  <div class="levels">
    {#each LEVELS as level (level)}
      {const [from, to] = $derived(LEVEL_AGES[level])}
      <button
        class="panel"
        style:--paint={paint(LEVEL_PICTURES[level].paint)}
        data-default-focus={level === LEVELS[0] || undefined}
        onclick={() => choose(level)}
      >
        <Disc picture={LEVEL_PICTURES[level]} />
        <strong>{t(`millionaire/${level}.name`)}</strong>
        <span class="muted">{t('level.ages', { from, to })}</span>
        <span class="example">{EXAMPLES[level]}</span>
      </button>
    {/each}
  </div>
  <p class="muted">{t('level.about')}</p>
</Dialog>

<style>
  .levels {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.9rem;
  }
  button {
    --art-size: 7rem;
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    padding: 1.4rem 0.6rem 1.6rem;
    border-color: color-mix(in srgb, var(--paint) 45%, var(--panel));
    background: linear-gradient(oklch(from var(--paint) 0.42 0.11 h), var(--panel));

    &:hover {
      border-color: var(--text);
      background: color-mix(in srgb, var(--paint) 25%, var(--panel));
    }
  }
  strong {
    margin-top: 0.8rem;
    font-size: 1.8rem;
  }
  .muted {
    font-size: 1.2rem;
  }
  .example {
    margin-top: 1rem;
    color: var(--paint);
    font-size: 2.6rem;
    font-weight: 700;
  }
  p {
    text-align: center;
  }
</style>
