import type { CasesStage } from '../../../../engine/hosting/shared-case-view';
import type { RoomView } from '../../../../engine/hosting/view';
import { present } from '../../../../engine/result';
import { prizeName } from '../../../../messages/figures';
import { message, type Message, type Value } from '../../../../messages/message';
import type { Cue, Tension } from '../../../board/studio';
import type { MadeMove } from '../../../teams/hands';
import type { RoomKit } from '../../../teams/room-kit';
import { bankerLine } from '../board/banker-line';
import { tensionOf } from '../board/tension';
import { caseHeld, expectedValue } from '../board/words';
import { roomAdvice } from './advice';
import CasesRoom from './CasesRoom.svelte';

type Room = RoomView<CasesStage>;

function prompt({ stage, teams }: Room): Message {
  const { step, odds, toOpen, playerCase, onStage } = stage;
  if (odds) return message('room.tryOdds');
  if (step === 'pick') return message('room.pickCase');
  if (step === 'calling') return message('offer.wait');
  if (step === 'offer') return message('offer.question');
  if (step === 'swap')
    return message('case.keepOrSwap', { own: present(playerCase), other: present(onStage[0]) });
  if (step !== 'open') return message('room.whoDidBest');
  const opener = teams.length > 1 && teams.find(({ hasTurn }) => hasTurn);
  return opener
    ? message('room.turn', { team: opener.name, count: toOpen })
    : message('case.openMore', { count: toOpen });
}

function news({ stage }: Room, move: MadeMove | null): Value[] {
  const { step, unit, opened, offers, lastCases, odds, advice } = stage;
  if (odds) return [message('odds.expected'), expectedValue(unit, odds.count, odds.worked?.sum ?? null)];
  if (move?.kind === 'case') return opened.slice(-1).map((shown) => caseHeld(unit, shown));
  if (move?.kind === 'advice') return roomAdvice(present(advice));
  if (step === 'offer') {
    return [
      message('offer.aloud', { amount: prizeName(unit, present(offers.at(-1))) }),
      message('banker.says', { line: bankerLine(stage) }),
    ];
  }
  return lastCases.map((shown) => caseHeld(unit, shown));
}

function cue({ stage }: Room, { kind }: MadeMove): Cue | null {
  if (kind === 'offer') return null;
  if (kind === 'case') return stage.opened.length > 0 ? 'case' : 'lock';
  if (kind !== 'next' || stage.odds) return 'lifeline';
  if (stage.step === 'offer') return 'offer';
  return stage.step === 'last-cases' ? 'case' : 'lock';
}

const tension = ({ stage }: Room): Tension | null =>
  stage.lastCases.length > 0 ? null : tensionOf(stage, stage.step !== 'pick' && stage.step !== 'open');

export const dealRoom: RoomKit<CasesStage> = { Stage: CasesRoom, prompt, news, cue, tension };
