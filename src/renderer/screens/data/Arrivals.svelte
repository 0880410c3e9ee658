<!-- What a merge adds, as a tile for each thing. `count` is the number of all of them. -->
<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import Image from '@lucide/svelte/icons/image';
  import Library from '@lucide/svelte/icons/library-big';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Smile from '@lucide/svelte/icons/smile';
  import Users from '@lucide/svelte/icons/users';
  import Zap from '@lucide/svelte/icons/zap';
  import type { Message } from '../../../messages/message';
  import { say, t } from '../../words/words.svelte';

  const { lines, count }: { lines: Message[]; count: number } = $props();
  /** More tiles than this are drawn low and wide, so that they do not push the dialog's questions out of sight. */
  const TILES_IN_A_ROW = 3;
  /** Each look is for the lines whose message it matches. Whatever is left belongs to hosting. */
  const LOOKS = [
    { ids: /game/i, Icon: Gamepad, paint: 'green' },
    { ids: /player/i, Icon: Smile, paint: 'orange' },
    { ids: /class|pupil/i, Icon: Users, paint: 'blue' },
    { ids: /pack|question/i, Icon: Library, paint: 'pink' },
    { ids: /quick/i, Icon: Zap, paint: 'coral' },
    { ids: /picture/i, Icon: Image, paint: 'teal' },
  ];
  const HOSTING = { Icon: Presentation, paint: 'violet' };
</script>

{#if count > 0}
  <div>
    <h3 class="eyebrow">{t('merge.added')}</h3>
    <ul class={['selectable', { isCompact: count > TILES_IN_A_ROW }]} aria-label={t('merge.added')}>
      {#each lines as line, index (index)}
        {const { Icon, paint } = $derived(LOOKS.find(({ ids }) => ids.test(line.id)) ?? HOSTING)}
        <li style:--paint="var(--paint-{paint})"><span class="icon"><Icon /></span>{say(line)}</li>
      {/each}
      {#if count > lines.length}<li>{t('merge.more', { count: count - lines.length })}</li>{/if}
    </ul>
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 0.7rem;
    margin-top: 0.4rem;
  }
  li {
    display: grid;
    gap: 0.6rem;
    place-content: start center;
    justify-items: center;
    padding: 1rem 0.7rem;
    border: var(--hairline) solid color-mix(in srgb, var(--paint, var(--line)) 55%, var(--panel));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paint, var(--line)) 16%, var(--panel));
    font-size: 1.2rem;
    font-weight: 650;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .icon {
    display: grid;
    place-items: center;
    width: 4rem;
    height: 4rem;
    border-radius: 50%;
    background: var(--paint);
    color: var(--ink);
    font-size: 1.9rem;
  }
  .isCompact {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;

    li {
      display: flex;
      align-items: center;
      justify-content: start;
      padding: 0.45rem 0.7rem;
      text-align: start;
    }
    .icon {
      flex: none;
      width: 2.8rem;
      height: 2.8rem;
      font-size: 1.35rem;
    }
  }
</style>
