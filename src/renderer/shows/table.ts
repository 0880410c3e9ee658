import type { Show } from '../../engine/show-ids';
import type { View } from '../../engine/shows';
import { dealUi } from './deal/ui';
import type { ShowUi } from './show-ui';
import { millionaireUi } from './millionaire/ui';

const KITS = { millionaire: millionaireUi, deal: dealUi } satisfies {
  [S in Show]: ShowUi<Extract<View, { show: S }>>;
};

/** It is for the caller to hand a kit only its own show's games. */
export const uiOf = (show: Show): ShowUi<View> => KITS[show] as ShowUi<View>;

/** Packs are Millionaire's alone, so their editor draws its board. */
export { default as QuestionPreview } from './millionaire/QuestionPreview.svelte';
