import { SHOW_OF_MODE } from '../../../engine/hosting/limits';
import type { Scene } from '../../../engine/hosting/rules';
import type { Show } from '../../../engine/show-ids';
import type { SceneUi } from './scene-ui';
import { dealSceneUi } from './deal/deal-ui';
import { quizSceneUi } from './quiz/quiz-ui';

// The table of hosted scenes. Only hosting loads it, so the projector loads no solo screen and a launch loads no scene.

const ROOMS = { millionaire: quizSceneUi, deal: dealSceneUi } satisfies Record<Show, unknown>;

export const sceneUiOf = ({ way }: Scene): SceneUi<Scene> => ROOMS[SHOW_OF_MODE[way]] as SceneUi<Scene>;

export { DECISION_KEYS, ODDS_KEY } from '../../shows/deal/board/words';
export { SIDE_KEYS } from '../../shows/millionaire/board/words';
