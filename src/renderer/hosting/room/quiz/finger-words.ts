// What the room is told during Fastest Finger.
import type { FastestFingerView } from '../../../../engine/hosting/view';
import { message, type Message, type Value } from '../../../../messages/message';
import type { Cue } from '../../../board/presentation';
import { answerAloud, readOut } from '../../../shows/millionaire/board/words';

type Fastest = FastestFingerView['fastest'];

/** An order that the host entered has no time. Thousandths are given if hundredths would make two of the times look equal. */
export function timeTaken(afterMs: number | null, fastest: Fastest): Message {
  if (afterMs === null) return message('finger.byHand');
  const hundredths = fastest.flatMap((seat) => (seat.afterMs === null ? [] : Math.round(seat.afterMs / 10)));
  const isClose = new Set(hundredths).size < hundredths.length;
  return message(isClose ? 'finger.closeSeconds' : 'finger.seconds', { seconds: afterMs / 1000 });
}

export function fingerInstruction({ phase, fastest: [winner] }: FastestFingerView): Message {
  if (phase === 'question') return message('finger.ready');
  if (phase === 'choices') return message('finger.go');
  return winner ? message('finger.winner', { name: winner.name }) : message('finger.nobody');
}

export function fingerAnnouncements({ question, fastest }: FastestFingerView): Value[] {
  if (!('answer' in question)) return [message('next.fastest-finger'), ...readOut(question)];
  const times = fastest.map(({ name, afterMs }) =>
    message('entry.entered', { team: name, entry: timeTaken(afterMs, fastest) }),
  );
  return [answerAloud(question), ...times];
}

export function fingerCue({ phase, right }: FastestFingerView): Cue {
  if (phase === 'reveal') return right > 0 ? 'net' : 'wrong';
  return phase === 'question' ? 'lifeline' : 'lock';
}
