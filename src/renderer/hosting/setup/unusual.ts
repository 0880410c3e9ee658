import type { Plan } from '../../../engine/hosting/plan';
import { LIFELINES } from '../../../engine/millionaire/moves';
import { listOf, message, type Message } from '../../../messages/message';
import { MONEY_SIGNS } from '../../../messages/words';

function unusualRules(plan: Plan, hasOwnLadder: boolean): (Message | false)[] {
  const { way, countdown, standings, missDrops, lifelinesOff } = plan;
  if (way === 'deal') return [];
  const off = LIFELINES.filter((lifeline) => way === 'hot-seat' && lifelinesOff.includes(lifeline));
  const names = listOf(off.map((lifeline) => message(`move.${lifeline}`)));
  return [
    hasOwnLadder && message('setUp.on.ladder'),
    countdown > 0 && message('setUp.on.countdown', { seconds: countdown }),
    way === 'everyone' && standings !== 'each' && message(`setUp.on.standings.${standings}`),
    way === 'everyone' && missDrops && message('setUp.on.missDrops'),
    way === 'everyone' && plan.hasPhones && plan.breaksTiesBySpeed && message('setUp.speed'),
    off.length === LIFELINES.length
      ? message('setUp.on.noLifelines')
      : off.length > 0 && message('setUp.on.lifelinesOff', { names }),
  ];
}

/** Names each folded choice that is not the usual one, and that matters to this way of playing. */
export function unusualIn(plan: Plan, hasOwnLadder: boolean, moneySign: string): Message[] {
  const { title, picture, scheme } = plan.look;
  return [
    ...unusualRules(plan, hasOwnLadder),
    plan.way !== 'deal' && moneySign !== MONEY_SIGNS[0] && message('setUp.on.moneySign', { sign: moneySign }),
    (title !== '' || picture !== null || scheme !== 'studio') && message('setUp.on.look'),
  ].filter((each) => each !== false);
}
