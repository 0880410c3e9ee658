import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
import type { RoomView } from '../../../../engine/hosting/view';
import { present } from '../../../../engine/result';
import { debriefAnswer } from '../../../../messages/debrief';
import { prizeName } from '../../../../messages/figures';
import { message, type Message, type Value } from '../../../../messages/message';
import type { Cue, Tension } from '../../../board/presentation';
import type { MadeMove } from '../host-input';
import type { SceneUi } from '../scene-ui';
import { responseName } from '../../teams/words';
import { bankerLine } from '../../../shows/deal/board/banker-line';
import { tensionOf } from '../../../shows/deal/board/tension';
import { caseHeld, expectedValue } from '../../../shows/deal/board/words';
import { roomAdvice } from './advice';
import DealScene from './DealScene.svelte';
import { chanceAloud, chanceIn, nearestNames, stepTitle } from './lesson-words';

type Room = RoomView<CasesScene>;

function oddsInstruction({ odds, estimates, phase }: CasesScene, hasPhones: boolean): Message {
  if (odds?.worked) return message(phase === 'offer' ? 'working.compare' : 'working.meaning');
  if (!estimates) return message('room.tryOdds');
  return message(hasPhones ? 'onPhone.estimate' : 'estimate.ask');
}

function decisionsInstruction(
  { decisions, phase }: CasesScene,
  { asked, responded, votes }: Room['tally'],
): Message {
  if (decisions === 'shown')
    return phase === 'offer'
      ? message('decisions.deal', { count: votes.deal ?? 0 })
      : message('decisions.swap', { count: votes.swap ?? 0 });
  if (responded === asked) return message('decisions.allIn');
  return message(phase === 'offer' ? 'onPhone.offer' : 'onPhone.swap');
}

function instruction({ scene, seats, tally, lesson, isIndividual, hasPhones }: Room): Message {
  const { phase, odds, toOpen, playerCase, onStage } = scene;
  if (lesson.debrief) return message(`debrief.ask.${lesson.debrief.step}`);
  if (odds) return oddsInstruction(scene, hasPhones);
  if (scene.decisions) return decisionsInstruction(scene, tally);
  if (phase === 'pick') return message('room.pickCase');
  if (phase === 'calling') return message('offer.wait');
  if (phase === 'offer') return message('offer.question');
  if (phase === 'swap')
    return message('case.keepOrSwap', { own: present(playerCase), other: present(onStage[0]) });
  if (phase !== 'open') return message('room.whoDidBest');
  const opener = (isIndividual || seats.length > 1) && tally.turn;
  return opener
    ? message(hasPhones ? 'onPhone.case' : 'room.turn', { team: opener, count: toOpen })
    : message('case.openMore', { count: toOpen });
}

function oddsAnnouncements({ scene, lesson: { nearest } }: Room): Value[] {
  const { count, worked } = present(scene.odds);
  const division = [message('odds.expected'), expectedValue(scene.unit, count, worked?.sum ?? null)];
  if (!worked) return division;
  const chance = chanceIn(scene, worked.mean);
  const named =
    nearest.length > 0 ? [message('estimate.nearest', { count: nearest.length }), nearestNames(nearest)] : [];
  return [...division, chance.caption, chanceAloud(chance), ...named];
}

function announcements(room: Room, move: MadeMove | null): Value[] {
  const { scene, lesson } = room;
  if (lesson.debrief) {
    const { shown, step } = lesson.debrief;
    return [stepTitle(shown, step), ...(step === 'answer' ? debriefAnswer(shown) : [])];
  }
  const { phase, unit, opened, offers, lastCases, odds, advice } = scene;
  if (odds) return oddsAnnouncements(room);
  if (move?.kind === 'case') return opened.slice(-1).map((shown) => caseHeld(unit, shown));
  if (move?.kind === 'advice') return roomAdvice(present(advice));
  if (scene.decisions === 'shown')
    return room.seats.flatMap(({ name, response }) =>
      response ? message('entry.entered', { team: name, entry: responseName(response) }) : [],
    );
  if (phase === 'offer') {
    return [
      message('offer.aloud', { amount: prizeName(unit, present(offers.at(-1))) }),
      message('banker.says', { line: bankerLine(scene) }),
    ];
  }
  return lastCases.map((shown) => caseHeld(unit, shown));
}

function cue({ scene, lesson, tally: { votes } }: Room, { kind }: MadeMove): Cue | null {
  if (lesson.debrief) return 'select';
  if (kind === 'offer') return null;
  if (kind === 'case') return scene.opened.length > 0 ? 'case' : 'lock';
  if (kind !== 'next' || scene.odds) return 'lifeline';
  if (scene.decisions === 'shown') return (votes.deal ?? votes.swap) ? 'net' : 'lock';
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
