// The renderer's table of shows. Shared screens look a show up here, and never import from a show's own folder.
// An entry holds the little that Home draws. The rest of a show is its `ShowUi`, which is a separate bundle so that a
// launch does not wait for it. App.svelte loads every `ShowUi` just after the first paint, and draws no other screen
// or dialog until they have arrived. That is why `uiOf` can answer at once.

import type { Component } from 'svelte';
import { present } from '../../engine/result';
import { SHOW_IDS, type Show } from '../../engine/show-ids';
import type { View } from '../../engine/shows';
import DealArt from './deal/DealArt.svelte';
import MillionaireArt from './millionaire/MillionaireArt.svelte';
import type { ShowUi } from './show-ui';

interface ShowEntry<V extends View> {
  /** The drawing on the show's card. It is placed inside an svg whose box is 600 by 260. */
  Art: Component;
  /** Whether a new player is asked for their level, and today's challenge names it. */
  hasLevels: boolean;
  loadUi: () => Promise<ShowUi<V>>;
}

export const SHOWS: { [S in Show]: ShowEntry<Extract<View, { show: S }>> } = {
  millionaire: {
    Art: MillionaireArt,
    hasLevels: true,
    loadUi: async () => (await import('./millionaire/ui')).millionaireUi,
  },
  deal: {
    Art: DealArt,
    hasLevels: false,
    loadUi: async () => (await import('./deal/ui')).dealUi,
  },
};

const loadedUis = new Map<Show, ShowUi<View>>();

export async function loadShowUis(): Promise<void> {
  await Promise.all(
    SHOW_IDS.map(async (show) => loadedUis.set(show, (await SHOWS[show].loadUi()) as ShowUi<View>)),
  );
}

/** Throws if `loadShowUis` has not finished. The caller must give the result only games of the same show. */
export const uiOf = (show: Show): ShowUi<View> => present(loadedUis.get(show));
