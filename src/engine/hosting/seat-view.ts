// What one seat may see. It holds no secret, and nothing of any other seat. A show has up to 100 seats, so the part that
// they all share is built once.
import type { Prize, Unit } from '../prize';
import type { SeatResponse } from './events';
import { isMark } from './marks';
import type { PromptContent, PromptKind } from './modes/mode';
import { isRevealed, isRightAt, quizContent } from './modes/quiz';
import {
  hostedModeOf,
  isOver,
  isWaitingToBegin,
  placesIn,
  promptIn,
  responsesIn,
  type HostedState,
  type Scene,
} from './state';

export interface SharedView extends PromptContent {
  unit: Unit;
  isVoid: boolean;
  isFastestFinger: boolean;
}

export interface SeatView {
  /** A seat is `late` until the next question, and is `watching` while it has nothing to play for. */
  stage: 'lobby' | 'late' | 'playing' | 'watching' | 'over';
  /** The prompt is null while this seat is not being asked anything. */
  prompt: { id: string; kind: PromptKind; isOpen: boolean; options: SeatResponse[] } | null;
  /** A mark is never shown here. After the reveal, `isRight` tells it. */
  response: SeatResponse | null;
  isRight: boolean | null;
  prize: Prize | null;
  place: number | null;
}

const NOTHING_ASKED: PromptContent = { question: null, solution: null, offer: null };

function contentOf(state: HostedState): PromptContent {
  if (isWaitingToBegin(state)) return NOTHING_ASKED;
  if (state.finger) return quizContent(state.finger);
  return state.play.phase === 'over' ? NOTHING_ASKED : hostedModeOf(state).promptContent(state.play);
}

/** A seat learns its place after each reveal, unless the host is keeping the standings for later. */
function showsPlaces(state: HostedState, scene: Scene): boolean {
  const { options } = state.record;
  if (isOver(state) || scene.phase === 'standings') return true;
  const isAfterReveal = scene.phase === 'reveal' || scene.phase === 'working';
  return options.way === 'everyone' && (options.standings ?? 'each') === 'each' && isAfterReveal;
}

export function seatViewsOf(state: HostedState): { shared: SharedView; of: (position: number) => SeatView } {
  const [mode, { play, finger }] = [hostedModeOf(state), state];
  const [scene, statuses, prompt, responses] = [
    mode.scene(play),
    mode.statuses(play),
    promptIn(state),
    responsesIn(state),
  ];
  const asked = prompt && {
    id: prompt.id,
    kind: prompt.kind,
    isOpen: prompt.isOpen,
    options: prompt.options(),
  };
  const places = showsPlaces(state, scene) ? placesIn(state) : [];
  const finalResults = play.phase === 'over' ? mode.results(play) : [];

  function stageOf(position: number): SeatView['stage'] {
    if (isWaitingToBegin(state)) return 'lobby';
    if (isOver(state)) return 'over';
    if (prompt?.isFor(position) ?? finger) return 'playing';
    if (play.phase === 'over') return 'watching';
    if (scene.way === 'everyone') return prompt ? 'late' : 'playing';
    const status = statuses[position];
    return !finger && status && !(scene.way === 'deal' && status.prize) ? 'playing' : 'watching';
  }

  function isRightFor(position: number): boolean | null {
    if (!prompt?.isFor(position) || prompt.isOpen) return null;
    if (finger) return isRevealed(finger) ? isRightAt(finger, 0, responses[position]) : null;
    if (prompt.kind !== 'question') return null;
    if (scene.way !== 'hot-seat') return statuses[position]?.isRight ?? null;
    return 'answer' in scene.question && scene.answer ? scene.question.outcome === 'right' : null;
  }

  return {
    shared: {
      ...contentOf(state),
      unit: scene.unit,
      isVoid: !finger && scene.way !== 'deal' && scene.isVoid,
      isFastestFinger: finger !== null,
    },
    of(position) {
      const entry = responses[position] ?? null;
      return {
        stage: stageOf(position),
        prompt: prompt?.isFor(position) ? asked : null,
        response: isMark(entry) ? null : entry,
        isRight: isRightFor(position),
        prize: (finalResults[position] ?? statuses[position])?.prize ?? null,
        place: places[position] ?? null,
      };
    },
  };
}
