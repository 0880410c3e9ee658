import type { Settings } from '../../../contract/settings';
import type { Plan } from '../../../engine/hosting/plan';
import { LIFELINES } from '../../../engine/millionaire/moves';
import { listOf, message, type Message } from '../../../messages/message';
import { moneyOf } from '../../../messages/money';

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
export function unusualIn(plan: Plan, hasOwnLadder: boolean, settings: Settings): Message[] {
  const { title, picture, scheme } = plan.look;
  const sign = moneyOf(settings)?.sign;
  return [
    ...unusualRules(plan, hasOwnLadder),
    plan.way !== 'deal' &&
      sign !== undefined &&
      sign !== settings.regionMoney?.sign &&
      message('setUp.on.moneySign', { sign }),
    (title !== '' || picture !== null || scheme !== 'studio') && message('setUp.on.look'),
  ].filter((each) => each !== false);
}
