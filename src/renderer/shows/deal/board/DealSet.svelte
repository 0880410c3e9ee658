<!-- The layout of Deal or No Deal. A solo game, its review and a hosted show all use it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Move } from '../../../../engine/shows';
  import { message } from '../../../../messages/message';
  import Briefcase from '../../../art/Briefcase.svelte';
  import { ignoreClicksBriefly } from '../../../input/new-controls';
  import Marked from '../../../words/Marked.svelte';
  import MoneyColumn from './MoneyColumn.svelte';
  import Rounds from './Rounds.svelte';
  import type { Table } from './table';
  import Tiers from './Tiers.svelte';

  interface Props {
    table: Table;
    /** When the game is over, the player's case is not shown on its stand. */
    isOver: boolean;
    /** While cases are being opened, the others stay visible behind the spotlight. */
    isOpening?: boolean;
    /** The id of the message that labels the player's case. */
    ownCase?: 'case.own' | 'room.ourCase';
    selected?: Move | null;
    onchoose?: (number: number) => void;
    /** The spotlight is drawn over the cases, and never covers the money. */
    spotlight?: Snippet;
    desk?: Snippet;
    /** The desk is the row under the cases. When it is not tall, the cases get the extra space. */
    isDeskTall?: boolean;
    children?: Snippet;
  }
  const {
    table,
    isOver,
    isOpening,
    ownCase = 'case.own',
    selected,
    onchoose,
    spotlight,
    desk,
    isDeskTall = desk !== undefined,
    children,
  }: Props = $props();
  const half = $derived(Math.ceil(table.tiles.length / 2));
  const isSorted = $derived(table.tiles.every(({ amount }) => amount !== null));
  const hidesCases = $derived(spotlight !== undefined && !isOpening);
</script>

<div class="set">
  <MoneyColumn side="low" {isSorted} unit={table.unit} tiles={table.tiles.slice(0, half)} />
  <div class="floor">
    <Rounds {table} at={table.playerCase === null ? null : table.round} />
    <div class="cases">
      <div
        class={{ dimmed: spotlight, hidden: hidesCases }}
        {@attach !hidesCases && ignoreClicksBriefly}
        inert={Boolean(spotlight)}
      >
        <Tiers isShared={ownCase === 'room.ourCase'} {table} {selected} {onchoose} />
      </div>
      {#if spotlight}<div class="spotlight row">{@render spotlight()}</div>{/if}
    </div>
    <div class={['desk', 'row', { tall: isDeskTall }]}>
      <figure class={{ hidden: isOver }}>
        <svg viewBox="-15 0 130 104" aria-hidden="true">
          <path d="M-10 76v14a60 10 0 0 0 120 0V76z" fill="var(--set-side)" stroke="var(--set-rim)" />
          <ellipse
            cx="50"
            cy="76"
            rx="60"
            ry="10"
            fill="var(--set-top)"
            stroke="var(--accent)"
            stroke-width="1.5"
          />
          {#key table.playerCase}
            <g opacity={table.playerCase ? 1 : 0.15}>
              <Briefcase number={table.playerCase} isCrimson={Boolean(table.playerCase)} />
            </g>
          {/key}
        </svg>
        <figcaption class="eyebrow">
          <Marked message={message(ownCase, { number: table.playerCase ?? message('case.toCome') })} />
        </figcaption>
      </figure>
      {@render desk?.()}
    </div>
    {@render children?.()}
  </div>
  <MoneyColumn side="high" {isSorted} unit={table.unit} tiles={table.tiles.slice(half)} />
</div>

<style>
  .set {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(10rem, 1fr) minmax(46rem, 4.4fr) minmax(10rem, 1fr);
    gap: 1.4rem;
  }
  .floor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.45rem;
  }
  .cases {
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);

    > div {
      grid-area: 1 / 1;
    }
  }
  .dimmed {
    opacity: 0.1;
  }
  .hidden {
    opacity: 0;
  }
  .spotlight {
    z-index: 1;
    gap: 0.8rem;
    justify-content: center;
  }
  .desk {
    justify-content: center;
    height: 7.4rem;
  }
  .tall {
    height: 10.2rem;
  }
  /* The odds have many lines, so they take a share of whatever height the window has to spare. */
  .desk:has(> :global(.odds)) {
    height: clamp(11.6rem, 25.5vh, 14rem);
  }
  figure {
    flex: none;
    text-align: center;

    &.hidden {
      position: absolute;
    }
  }
  svg {
    display: block;
    width: 7.4rem;
    margin: 0 auto 0.2rem;
  }
  g {
    animation: rise 0.4s var(--ease);
  }
</style>
