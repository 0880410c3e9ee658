import type { MillionaireView } from '../../../../../engine/millionaire/view';
import type { LiveBoard } from '../../../../board/live-board.svelte';
import { choiceUi } from './choice-ui';
import type { KeyReader, KindName, KindUi } from './kind-ui';
import { numberUi } from './number-ui';
import { orderUi } from './order-ui';

/** A kind that the engine has and this table lacks is a compile error. */
const KIND_UIS: { [Name in KindName]: KindUi<Name> } = { choice: choiceUi, number: numberUi, order: orderUi };

export const kindUiOf = <Name extends KindName>({ kind }: { kind: Name }): KindUi<Name> => KIND_UIS[kind];

/**
 * Makes a key reader for every kind, under the kind's name. They are all made before the board is drawn, because Svelte
 * does not track state that is created by the same effect that reads it.
 */
export const createKeyReaders = (board: LiveBoard<MillionaireView>): ReadonlyMap<string, KeyReader> =>
  new Map(Object.entries(KIND_UIS).map(([name, ui]) => [name, ui.createKeyReader(board)]));
