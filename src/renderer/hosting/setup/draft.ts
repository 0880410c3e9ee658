import type { PrizeDraft, PrizeList } from '../../../engine/hosting/prize-lists';

function linesOf(list: PrizeList): (string | number)[] {
  if (list.kind === 'ladder') return list.rungs.map(({ prize, words }) => words ?? prize / 100);
  return list.prizes.map(({ amount, words }) => (words ? `${words} = ${amount / 100}` : amount / 100));
}

/** Turns a saved list back into the text that a host would type. With no list, it gives an empty draft. */
export function draftOf(kind: PrizeList['kind'], list?: PrizeList): PrizeDraft {
  if (!list) return { kind, name: '', unit: '', text: '', hidesValues: false, nets: [] };
  const { one, other } = list.unit;
  return {
    kind,
    name: list.name,
    unit: other === one || other === `${one}s` ? other : `${one}/${other}`,
    text: linesOf(list).join('\n'),
    hidesValues: list.kind === 'board' && list.hidesValues,
    nets:
      list.kind === 'ladder' ? list.rungs.flatMap(({ isSafetyNet }, rung) => (isSafetyNet ? rung : [])) : [],
  };
}
