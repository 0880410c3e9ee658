import { readNumeral } from '../../../engine/questions/kinds/numeral';
import { message, type Message } from '../../../messages/message';
import { decimalSign } from '../../words/words.svelte';
import { nameOf } from '../room/scene-table';
import { awaitedByHand } from './by-hand';
import type { ConsoleController } from './controller.svelte';

/** Says what `ConsoleController.confirmOrNext` would do. It is null if that would do nothing. */
export function nextLabelOf(controller: ConsoleController): Message | null {
  const { selected, draft, drafted, guess, marking } = controller;
  const { room, controls, door } = controller.hosted;
  const question = room.finger?.question ?? ('question' in room.scene ? room.scene.question : null);
  const [count, winner] = [awaitedByHand(controller.hosted).length, room.finger?.fastest[0]];
  if (controller.hosted.isBlank) return message('next.unblank');
  if (door?.showsCode) return message('next.back');
  if (winner) return message('finger.seat', { name: winner.name });
  if (typeof selected === 'number')
    return message(room.scene.phase === 'pick' ? 'case.take' : 'case.open', { number: selected });
  if (selected === 'fifty-fifty' || selected === 'jump' || selected === 'friend' || selected === 'withdraw')
    return message('action.confirm', { move: nameOf(selected, question) });
  if (selected) return message('action.confirm', { move: message('action.finish') });
  if (draft !== null) return drafted && message('next.enter');
  if (guess !== '') return readNumeral(guess, decimalSign()) && message('next.enter');
  if (marking.step === 'open')
    return room.hasPhones && question ? message('byHand.mark', { count }) : message('marking.open');
  if (marking.step === 'rest') {
    const { rest } = marking;
    return count === controls.seats.length
      ? message(`marking.all.${rest}`)
      : message(`marking.rest.${rest}`, { count });
  }
  if (controls.next === 'choices' && question?.kind === 'order') return message('next.things');
  return controls.next && message(`next.${controls.next}`);
}
