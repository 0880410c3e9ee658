import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
import type { RoomView } from '../../../../engine/hosting/view';
import { present } from '../../../../engine/result';
import { prizeName } from '../../../../messages/figures';
import { message, type Message, type Value } from '../../../../messages/message';
import type { Cue, Tension } from '../../../board/presentation';
import type { MadeMove } from '../host-input';
import type { SceneUi } from '../scene-ui';
import { bankerLine } from '../../../shows/deal/board/banker-line';
import { tensionOf } from '../../../shows/deal/board/tension';
import { caseHeld, expectedValue } from '../../../shows/deal/board/words';
import { roomAdvice } from './advice';
import DealScene from './DealScene.svelte';

type Room = RoomView<CasesScene>;

function instruction({ scene, seats }: Room): Message {
  const { phase, odds, toOpen, playerCase, onStage } = scene;
  if (odds) return message('room.tryOdds');
  if (phase === 'pick') return message('room.pickCase');
  if (phase === 'calling') return message('offer.wait');
  if (phase === 'offer') return message('offer.question');
  if (phase === 'swap')
    return message('case.keepOrSwap', { own: present(playerCase), other: present(onStage[0]) });
  if (phase !== 'open') return message('room.whoDidBest');
  const opener = seats.length > 1 && seats.find(({ hasTurn }) => hasTurn);
  return opener
    ? message('room.turn', { team: opener.name, count: toOpen })
    : message('case.openMore', { count: toOpen });
}

function announcements({ scene }: Room, move: MadeMove | null): Value[] {
  const { phase, unit, opened, offers, lastCases, odds, advice } = scene;
  if (odds) return [message('odds.expected'), expectedValue(unit, odds.count, odds.worked?.sum ?? null)];
  if (move?.kind === 'case') return opened.slice(-1).map((shown) => caseHeld(unit, shown));
  if (move?.kind === 'advice') return roomAdvice(present(advice));
  if (phase === 'offer') {
    return [
      message('offer.aloud', { amount: prizeName(unit, present(offers.at(-1))) }),
      message('banker.says', { line: bankerLine(scene) }),
    ];
  }
  return lastCases.map((shown) => caseHeld(unit, shown));
}

function cue({ scene }: Room, { kind }: MadeMove): Cue | null {
  if (kind === 'offer') return null;
  if (kind === 'case') return scene.opened.length > 0 ? 'case' : 'lock';
  if (kind !== 'next' || scene.odds) return 'lifeline';
  if (scene.phase === 'offer') return 'offer';
  return scene.phase === 'last-cases' ? 'case' : 'lock';
}

const tension = ({ scene }: Room): Tension | null =>
  scene.lastCases.length > 0 ? null : tensionOf(scene, scene.phase !== 'pick' && scene.phase !== 'open');

export const dealSceneUi: SceneUi<CasesScene> = {
  Scene: DealScene,
  instruction,
  announcements,
  cue,
  tension,
};
