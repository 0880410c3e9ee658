// Puts each seat's view into words for its phone. What all the seats share is worked out once.
import type { TimerReading } from '../../contract/hosting';
import type { PhoneQuestion, SeatedView } from '../../contract/phones';
import type { HostedState } from '../../engine/hosting/state';
import type { SeatLabel } from '../../engine/hosting/seat';
import { seatViewsOf } from '../../engine/hosting/seat-view';
import type { Prize } from '../../engine/prize';
import { prizeName } from '../../messages/figures';
import type { Words } from '../../messages/words';
import { phoneQuestionOf } from './phone-question';

export interface SeatedViews {
  question: PhoneQuestion | null;
  of(seat: SeatLabel): SeatedView;
}

export function seatedViews(
  { state, timer }: { state: HostedState; timer: TimerReading | null },
  words: Words,
  isOnDisk: boolean,
): SeatedViews {
  const { shared, of } = seatViewsOf(state);
  const named = (prize: Prize | null): string | null => prize && words.say(prizeName(shared.unit, prize));
  const [asked, offer] = [phoneQuestionOf(shared, words), named(shared.offer)];
  const question = asked && shared.isFastestFinger ? { ...asked, number: null } : asked;
  const clock = timer && {
    leftMs: Math.round(timer.leftMs),
    seconds: timer.seconds,
    isPaused: timer.isPaused,
  };
  return {
    question,
    of({ position, name, emblem }) {
      const { stage, prompt, response, isRight, prize, place } = of(position);
      return {
        screen: 'seated',
        seat: { position, name, emblem },
        stage,
        question: stage === 'late' ? null : question,
        offer,
        prompt,
        clock,
        response,
        isOnDisk,
        isRight,
        isVoid: shared.isVoid,
        prize: prize?.amount === 0 && !prize.words ? null : named(prize),
        place: place === null ? null : { number: place, name: words.t('podium.place', { place }) },
      };
    },
  };
}
