import type { EveryoneStage } from '../../../../engine/hosting/everyone-plays';
import type { HotSeatStage } from '../../../../engine/hosting/hot-seat';
import type { RoomView } from '../../../../engine/hosting/view';
import { prizeName } from '../../../../messages/figures';
import { message, type Message, type Value } from '../../../../messages/message';
import type { Cue, Tension } from '../../../board/studio';
import type { MadeMove } from '../../../teams/hands';
import type { RoomKit } from '../../../teams/room-kit';
import { placeName } from '../../../teams/words';
import { tensionAt } from '../board/climb';
import { answerAloud, explainedAloud, helpBrought, readOut, verdictOn } from '../board/words';
import { netOnStage } from './net';
import QuizRoom from './QuizRoom.svelte';

type Room = RoomView<EveryoneStage | HotSeatStage>;

function howManyRight({ teams }: Room): Message {
  const right = teams.filter(({ isRight }) => isRight).length;
  if (right === 0) return message('room.nobodyRight');
  return right === teams.length
    ? message('room.allRight')
    : message('room.rightCount', { right, teams: teams.length });
}

function whoLeads({ runners, ladder }: EveryoneStage): Message {
  const count = runners.filter(({ place }) => place === 1).length;
  if (runners.length === 1)
    return message('room.rung', { rung: runners[0]?.rung ?? 0, count: ladder.length });
  return count === runners.length ? message('room.level') : message('room.lead', { count });
}

function hotSeatPrompt(stage: HotSeatStage): Message {
  const { question, step, answer, isPhoning, unit } = stage;
  const net = netOnStage(stage);
  if (net) {
    const second = message('net.aloud', { prize: prizeName(unit, net) });
    return message('sentence.pair', { first: message('verdict.right'), second });
  }
  if ('answer' in question) return verdictOn(question);
  if (isPhoning) return message('room.phoning');
  if (!answer) return message('room.yourAnswer');
  return message(step === 'locked' ? 'question.lockedIn' : 'question.isFinal', { letter: answer });
}

function prompt(room: Room): Message {
  const { stage } = room;
  if (stage.step === 'question') return message('room.read');
  if (stage.step === 'working') return message('room.how');
  if (stage.way === 'hot-seat') return hotSeatPrompt(stage);
  if (stage.step === 'standings') return whoLeads(stage);
  if (stage.step === 'reveal') return howManyRight(room);
  return message(stage.step === 'locked' ? 'room.show' : 'room.think');
}

function news({ stage, teams }: Room, move: MadeMove | null): Value[] {
  const { question, step, unit } = stage;
  if (stage.way === 'everyone' && step === 'standings') {
    return teams.map(({ name, prize }, team) =>
      message('room.runner', {
        place: placeName(stage.runners[team]?.place ?? 1),
        team: name,
        prize: prizeName(unit, prize),
      }),
    );
  }
  if ('answer' in question) return step === 'working' ? explainedAloud(question) : [answerAloud(question)];
  if (move?.kind === 'fifty-fifty' || move?.kind === 'audience') return [helpBrought(move.kind, question)];
  return step === 'question' || step === 'choices' ? readOut(question) : [];
}

function cue({ stage, teams }: Room, { kind }: MadeMove): Cue | null {
  if (kind !== 'next') return kind === 'friend' ? 'phone' : 'lifeline';
  if (stage.step === 'locked') return 'lock';
  if (stage.step !== 'reveal') return 'select';
  if (netOnStage(stage)) return 'net';
  const isRight =
    stage.way === 'hot-seat' ? stage.outcomes.at(-1) === 'right' : teams.some((team) => team.isRight);
  return isRight ? 'right' : 'wrong';
}

function tension({ stage }: Room): Tension | null {
  if (stage.way === 'hot-seat') {
    if (stage.isForFun) return 0;
    if (stage.outcomes.some((outcome) => outcome === 'wrong' || outcome === 'withdrew')) return null;
    if (stage.outcomes.length === stage.ladder.length) return null;
  }
  return tensionAt(stage.ladder, stage.question.number);
}

export const millionaireRoom: RoomKit<Room['stage']> = { Stage: QuizRoom, prompt, news, cue, tension };
