<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Snippet } from 'svelte';
  import type { GameHeading } from '../../contract/replies';
  import { message } from '../../messages/message';
  import Choice from '../controls/Choice.svelte';
  import { say, t } from '../words/words.svelte';
  import { openReview, showGame } from '../state/games.svelte';
  import Frame from './Frame.svelte';
  import { describeGame } from '../words/names';

  const { game, tabs, children }: { game: GameHeading; tabs?: Snippet; children: Snippet } = $props();
</script>

<Frame
  title={t('review.title')}
  subtitle={tabs || game.bill ? undefined : say(describeGame(game))}
  {children}
>
  {#snippet tools()}
    {#if game.bill}
      <Choice
        label={t('label.show')}
        hideLabel
        options={[
          [1, message('millionaire.name')],
          [2, message('deal.name')],
        ] as const}
        bind:value={() => game.bill?.half ?? 1, (half) => openReview(game.id, half)}
      />
    {/if}
    {@render tabs?.()}
    <button class="button" onclick={() => showGame(game.id)}><Flag />{t('result.title')}</button>
  {/snippet}
</Frame>
