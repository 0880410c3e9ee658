<!-- A button that shows a seat's emblem, and opens the choice of another. It also works inside a dialog or a form. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { SEAT_BADGES } from '../../../engine/hosting/limits';
  import type { Emblem } from '../../../engine/hosting/look';
  import { message } from '../../../messages/message';
  import Dialog from '../../controls/Dialog.svelte';
  import { t } from '../../words/words.svelte';
  import Badge from '../teams/Badge.svelte';
  import ChooserStatus from './ChooserStatus.svelte';
  import { PictureChooser } from './picture-chooser.svelte';

  interface Props {
    position: number;
    emblem: Emblem | undefined;
    /** Whose emblem it is, for screen readers. Without it, the seat is named by its number. */
    name?: string;
    /** A person who has picked no emblem has their initial, where a team has the badge at its position. */
    isPerson?: boolean;
    onchange: (emblem: Emblem) => void;
  }
  const { position, emblem, name, isPerson, onchange }: Props = $props();
  let isOpen = $state(false);
  const chooser = new PictureChooser((picture) => pick({ picture }));
  const initial = $derived([...new Intl.Segmenter().segment(name ?? '')][0]?.segment.toUpperCase() ?? '');
  const shown = $derived(emblem ?? (isPerson ? { initial } : { badge: SEAT_BADGES[position] ?? 'stars' }));
  const current = $derived('badge' in shown ? shown.badge : null);

  function pick(picked: Emblem): void {
    isOpen = false;
    onchange(picked);
  }
</script>

<span class="picker">
  <button
    type="button"
    class="opener"
    aria-haspopup="dialog"
    aria-label={t('emblem.change', {
      name: name?.trim() ? name : message('emblem.seat', { number: position + 1 }),
      emblem: current ? message(`emblem.badge.${current}`) : emblem ? message('emblem.photograph') : initial,
    })}
    title={t('emblem.changeTip')}
    onclick={() => ([isOpen, chooser.problem] = [true, null])}
  >
    <Badge seat={{ position, emblem: shown }} /><span class="pencil"><Pencil /></span>
  </button>
  {#if isOpen}
    <div {...chooser.listeners}>
      <Dialog title={t('emblem.title')} width={40} onclose={() => (isOpen = false)}>
        <div class="badges">
          {#each SEAT_BADGES as badge (badge)}
            <button
              type="button"
              aria-label={t(`emblem.badge.${badge}`)}
              title={t(`emblem.badge.${badge}`)}
              aria-pressed={badge === current}
              data-default-focus={badge === current || undefined}
              onclick={() => pick({ badge })}
            >
              <Badge seat={{ position, emblem: { badge } }} />
            </button>
          {/each}
        </div>
        <div class="row photograph">
          {#if emblem && !current}<Badge seat={{ position, emblem }} />{/if}
          <button
            type="button"
            class="button"
            data-default-focus={!current || undefined}
            onclick={() => chooser.add()}
          >
            <Camera />{t('emblem.choosePhotograph')}
          </button>
          <ChooserStatus {chooser} />
        </div>
      </Dialog>
    </div>
  {/if}
</span>

<style>
  .picker {
    display: flex;
    flex: none;
    font-size: 1.1rem;
  }
  button:not(.button) {
    position: relative;
    border-radius: 50%;

    &:hover {
      filter: brightness(1.15);
    }
  }
  .pencil {
    position: absolute;
    right: -0.3rem;
    bottom: -0.25rem;
    display: flex;
    padding: 0.14rem;
    border-radius: 50%;
    background: var(--raised);
    font-size: 0.52rem;
  }
  .badges,
  .photograph {
    --badge: 3.4rem;
  }
  .badges {
    display: grid;
    grid-template-columns: repeat(8, auto);
    gap: 0.5rem 0;
    justify-content: space-between;

    button {
      padding: 0.2rem;
      border: 0.2rem solid transparent;
    }
    [aria-pressed='true'] {
      border-color: var(--text);
    }
  }
</style>
