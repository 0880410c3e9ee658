<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { FreeSeat } from '../../contract/phones';
  import type { DoorMessage } from '../link/link';
  import { arrive } from '../parts/arrive';
  import Badge from '../parts/Badge.svelte';
  import Notice from '../parts/Notice.svelte';
  import { language, t } from '../words/words.svelte';

  interface Props {
    seats: FreeSeat[];
    isIndividual: boolean;
    isLive: boolean;
    knock: (message: DoorMessage) => void;
    children?: Snippet;
  }
  const { seats, isIndividual, isLive, knock, children }: Props = $props();

  /** A longer list gets a search box. */
  const SHORT_LIST = 12;
  const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

  /** A seat that is taken keeps its place, so that no name moves under a finger while the whole class is choosing. */
  let listed: FreeSeat[] = $state.raw([]);
  $effect.pre(() => {
    const taken = untrack(() => listed).filter((seat) => !seats.some(({ id }) => id === seat.id));
    const { compare } = new Intl.Collator(language.locale, { numeric: true });
    listed = [...seats, ...taken].sort(
      (a, b) => (isIndividual && compare(a.name, b.name)) || a.position - b.position,
    );
  });

  let sought = $state('');
  let picked: FreeSeat | null = $state.raw(null);
  const isFree = (seat: FreeSeat): boolean => seats.some(({ id }) => id === seat.id);
  const found = $derived(listed.filter(({ name }) => plain(name).includes(plain(sought))));
</script>

{#if picked && isFree(picked)}
  {const { id } = $derived(picked)}
  <Notice seat={picked} title={t(isIndividual ? 'seats.isPerson' : 'seats.isTeam')}>
    <button class="key wide main" disabled={!isLive} onclick={() => knock({ kind: 'take-seat', seat: id })}>
      {t(isIndividual ? 'seats.yesPerson' : 'seats.yesTeam')}
    </button>
    <button class="key wide" onclick={() => (picked = null)}>{t('seats.back')}</button>
  </Notice>
{:else}
  <div class="stack">
    <h1 {@attach arrive}>{t(isIndividual ? 'seats.person' : 'seats.team')}</h1>
    {#if picked}<p class="problem" role="alert">{t('seats.taken', { name: picked.name })}</p>{/if}
    {#if listed.length > SHORT_LIST}
      <input
        class="field"
        type="search"
        bind:value={sought}
        aria-label={t('seats.find')}
        placeholder={t('seats.find')}
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
      />
    {/if}
    <ul class={{ few: listed.length <= SHORT_LIST }}>
      {#each found as seat (seat.id)}
        <li>
          <button class="key" disabled={!isFree(seat)} onclick={() => (picked = seat)}>
            <Badge {seat} /><bdi translate="no">{seat.name}</bdi>
          </button>
        </li>
      {/each}
    </ul>
    <p class="muted">{t('seats.none')}</p>
    {@render children?.()}
  </div>
{/if}

<style>
  ul {
    --badge: 1.7rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.4rem, 1fr));
    gap: 0.55rem;
    width: 100%;
  }
  .few {
    --badge: 2.6rem;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    font-size: 1.35rem;
  }
  li button {
    justify-content: flex-start;
    width: 100%;
    height: 100%;
    min-height: 3.1em;
    padding: 0.2em 0.45em;
    text-align: start;
  }
</style>
