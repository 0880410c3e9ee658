import type { DealView } from '../../../../engine/deal/view';
import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';

/** The part of a view that the board draws. A solo game and a hosted show both supply it. */
export type Table = Pick<
  CasesScene,
  'unit' | 'round' | 'rounds' | 'playerCase' | 'onStage' | 'opened' | 'tiles' | 'offers'
>;

/** `hideOffer` keeps the latest offer off the list until the Banker has said it. */
export const dealTableOf = (view: DealView, hideOffer = false): Table => ({
  ...view,
  offers: view.offers.slice(0, hideOffer ? -1 : undefined).map((amount) => ({ amount })),
});
