import { SHOW_OF_WAY } from '../../engine/hosting/limits';
import type { Stage } from '../../engine/hosting/rules';
import type { Show } from '../../engine/show-ids';
import type { RoomKit } from '../teams/room-kit';
import { dealRoom } from './deal/room/kit';
import { millionaireRoom } from './millionaire/room/kit';

// Apart from the table of kits, so that the projector loads none of the app, and a launch none of this.

const ROOMS = { millionaire: millionaireRoom, deal: dealRoom } satisfies Record<Show, unknown>;

export const roomKitOf = ({ way }: Stage): RoomKit<Stage> => ROOMS[SHOW_OF_WAY[way]] as RoomKit<Stage>;

export { DECISION_KEYS, ODDS_KEY } from './deal/board/words';
export { SIDE_KEYS } from './millionaire/board/words';
