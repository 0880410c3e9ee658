import type { HostedModeName } from '../../../engine/hosting/limits';
import type { Scene } from '../../../engine/hosting/state';
import type { SceneUi } from './scene-ui';
import { dealSceneUi } from './deal/deal-ui';
import { quizSceneUi } from './quiz/quiz-ui';

// The scene of each hosted mode. Only hosting loads this file, so the projector loads no solo screen and a launch loads no scene.

const SCENE_UIS = { everyone: quizSceneUi, 'hot-seat': quizSceneUi, deal: dealSceneUi } satisfies Record<
  HostedModeName,
  unknown
>;

export const sceneUiOf = ({ way }: Scene): SceneUi<Scene> => SCENE_UIS[way] as SceneUi<Scene>;

export { bankerLine } from '../../shows/deal/board/banker-line';
export { default as Offer } from '../../shows/deal/board/Offer.svelte';
export { DECISION_KEYS, ODDS_KEY } from '../../shows/deal/board/words';
export { arrangementOf, withChosen, withoutLast } from '../../shows/millionaire/board/kinds/arrangement';
export { nameOf, SIDE_KEYS } from '../../shows/millionaire/board/words';
