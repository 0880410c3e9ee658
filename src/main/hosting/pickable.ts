import type { PickableQuestion } from '../../contract/host-setup';
import type { OpenPack } from '../../contract/packs';
import { playableIn } from '../../engine/questions/packs/draw';
import { keyOfPackQuestion } from '../../engine/questions/packs/key';
import { packOf } from '../storage/sql/packs';

/** Lists the questions that a show could ask. It holds no answer, since the room may be able to see the set-up screen. */
export function pickableIn(pack: OpenPack, askedAt: ReadonlyMap<string, number>): PickableQuestion[] {
  const playable = new Set(playableIn(packOf(pack)));
  return pack.entries.flatMap(({ id, question }, index) => {
    if (!playable.has(question)) return [];
    const { text, picture } = question;
    return { id, number: index + 1, text, picture, wasAsked: askedAt.has(keyOfPackQuestion(question)) };
  });
}
