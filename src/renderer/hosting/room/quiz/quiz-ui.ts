import type { EveryoneScene } from '../../../../engine/hosting/modes/everyone-plays';
import type { HotSeatScene } from '../../../../engine/hosting/modes/hot-seat';
import type { RoomView } from '../../../../engine/hosting/view';
import { prizeName } from '../../../../messages/figures';
import { listOf, message, type Message, type Value } from '../../../../messages/message';
import type { Cue, Tension } from '../../../board/presentation';
import type { MadeMove } from '../host-input';
import type { SceneUi } from '../scene-ui';
import { placeName } from '../../teams/words';
import { tensionAt } from '../../../shows/millionaire/board/ladder-progress';
import {
  aboutResponse,
  answerAloud,
  explainedAloud,
  describeHelp,
  readOut,
  verdictOn,
} from '../../../shows/millionaire/board/words';
import { fingerAnnouncements, fingerCue, fingerInstruction } from './finger-words';
import { netReachedIn } from './net';
import QuizScene from './QuizScene.svelte';

type Room = RoomView<EveryoneScene | HotSeatScene>;

function howManyRight({ tally: { right, asked, votes }, isIndividual, hasPhones }: Room): Message {
  if (hasPhones && votes.none === asked) return message('onPhone.noAnswers');
  if (!right) return message('room.nobodyRight');
  if (right === asked) return message('room.allRight');
  return isIndividual
    ? message('room.rightOfAll', { right, count: asked })
    : message('room.rightCount', { right, teams: asked });
}

function whoLeads({ race, tally, isIndividual, scene: { ladder } }: Room): Message {
  const { named = [], unnamed } = race ?? {};
  const count = unnamed?.place === 1 ? unnamed.count : named.filter(({ place }) => place === 1).length;
  if (tally.asked === 1) return message('room.rung', { rung: named[0]?.rung ?? 0, count: ladder.length });
  if (count === 0 || count >= tally.asked) return message('room.level');
  if (!isIndividual) return message('room.lead', { count });
  return count === 1
    ? message('room.leader', { name: named[0]?.name ?? '' })
    : message('room.leaders', { count });
}

function hotSeatInstruction(scene: HotSeatScene): Message {
  const { question, phase, answer, isPhoning, unit } = scene;
  const net = netReachedIn(scene);
  if (net) {
    const second = message('net.aloud', { prize: prizeName(unit, net) });
    return message('sentence.pair', { first: message('verdict.right'), second });
  }
  if ('answer' in question) return verdictOn(question);
  if (scene.poll) return message('onPhone.vote');
  if (isPhoning) return message('room.phoning');
  if (!answer) return message('room.yourAnswer');
  return aboutResponse(phase === 'locked' ? 'lockedIn' : 'isFinal', question, answer);
}

/** The board shows an order's things large and its letters small, but the host marks by the letters. */
const markingInstruction = ({ question }: Room['scene']): Message =>
  question.kind === 'order' && 'answer' in question
    ? message('room.marking.order', { order: listOf([...question.answer]) })
    : message('room.marking');

function phoneInstruction({ tally: { asked, responded }, isIndividual }: Room): Message {
  if (asked > 0 && responded === asked) return message('onPhone.allIn');
  return message(isIndividual ? 'onPhone.answer' : 'onPhone.agree');
}

function instruction(room: Room): Message {
  const { scene, finger, hasPhones } = room;
  if (finger) return fingerInstruction(finger);
  if (scene.phase === 'question') return message('room.read');
  if (scene.isVoid && scene.phase !== 'standings') return message('room.void');
  if (room.tally.isBeingMarked) return markingInstruction(scene);
  if (scene.phase === 'working') return message('room.how');
  if (scene.way === 'hot-seat') return hotSeatInstruction(scene);
  if (scene.phase === 'standings') return whoLeads(room);
  if (scene.phase === 'reveal') return howManyRight(room);
  if (scene.phase === 'locked') return message(hasPhones ? 'onPhone.locked' : 'room.show');
  if (hasPhones) return phoneInstruction(room);
  const { kind } = scene.question;
  if (room.isIndividual) return message(`room.alone.${kind}`);
  return message(kind === 'choice' ? 'room.think' : `room.think.${kind}`);
}

function announcements({ scene, race, finger }: Room, move: MadeMove | null): Value[] {
  if (finger) return fingerAnnouncements(finger);
  if (scene.way === 'hot-seat' && scene.poll) return [];
  const { question, phase, unit } = scene;
  if (race && phase === 'standings')
    return race.named.map(({ name, place, prize }) =>
      message('room.runner', { place: placeName(place), team: name, prize: prizeName(unit, prize) }),
    );
  if ('answer' in question) return phase === 'working' ? explainedAloud(question) : [answerAloud(question)];
  if (move?.kind === 'fifty-fifty' || move?.kind === 'audience') return [describeHelp(move.kind, question)];
  return phase === 'question' || phase === 'choices' ? readOut(question) : [];
}

function cue({ scene, tally, finger }: Room, { kind }: MadeMove): Cue | null {
  if (finger) return fingerCue(finger);
  if (kind !== 'next' && kind !== 'enter-rest') return kind === 'friend' ? 'phone' : 'lifeline';
  if (scene.phase === 'locked') return 'lock';
  if (scene.phase !== 'reveal') return 'select';
  if (tally.isBeingMarked) return 'lifeline';
  if (netReachedIn(scene)) return 'net';
  const isRight = scene.way === 'hot-seat' ? scene.outcomes.at(-1) === 'right' : Boolean(tally.right);
  return isRight ? 'right' : 'wrong';
}

function tension({ scene, finger }: Room): Tension | null {
  if (finger) return finger.phase === 'choices' ? 2 : 0;
  if (scene.way === 'hot-seat') {
    if (scene.isForFun) return 0;
    if (scene.outcomes.some((outcome) => outcome === 'wrong' || outcome === 'withdrew')) return null;
    if (scene.outcomes.length === scene.ladder.length) return null;
  }
  return tensionAt(scene.ladder, scene.question.number);
}

export const quizSceneUi: SceneUi<Room['scene']> = {
  Scene: QuizScene,
  instruction,
  announcements,
  cue,
  tension,
};
