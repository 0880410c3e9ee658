import type { DealView } from '../../../../engine/deal/view';
import type { CasesStage } from '../../../../engine/hosting/shared-case-view';
import type { Prize } from '../../../../engine/prize';

/** What stands on the stage, for one player or for a room. */
export type Table = Pick<
  CasesStage,
  'unit' | 'round' | 'rounds' | 'playerCase' | 'onStage' | 'opened' | 'tiles' | 'offers'
>;

export const asShown = <P extends Prize>({ hidesValues }: DealView, prize: P): P =>
  hidesValues && prize.words ? { ...prize, amount: null } : prize;

/** `hideOffer` keeps the latest offer off the list until the Banker has said it. */
export const tableOf = (view: DealView, hideOffer = false): Table => ({
  ...view,
  opened: view.opened.map((opened) => asShown(view, opened)),
  tiles: view.tiles.map((tile) => asShown(view, tile)),
  offers: view.offers.slice(0, hideOffer ? -1 : undefined).map((amount) => ({ amount })),
});
