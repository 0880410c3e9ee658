import type { DealView } from '../../../../engine/deal/view';
import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';

/** What stands on the stage, for one player or for a room. */
export type Table = Pick<
  CasesScene,
  'unit' | 'round' | 'rounds' | 'playerCase' | 'onStage' | 'opened' | 'tiles' | 'offers'
>;

/** `hideOffer` keeps the latest offer off the list until the Banker has said it. */
export const tableOf = (view: DealView, hideOffer = false): Table => ({
  ...view,
  offers: view.offers.slice(0, hideOffer ? -1 : undefined).map((amount) => ({ amount })),
});
