import type { OpenPack } from '../../contract/packs';
import type { Pack } from '../../engine/questions/packs/pack';
import { entriesOf } from '../storage/sql/packs';
import generalKnowledge from './starter/general-knowledge.json';
import geography from './starter/geography.json';
import science from './starter/science.json';

/** Raise a pack's edition when its questions change. Never change an id, because high scores are stored under it. */
const STARTERS = [
  { id: 'starter-science', edition: 1, pack: science as Pack },
  { id: 'starter-geography', edition: 1, pack: geography as Pack },
  { id: 'starter-general-knowledge', edition: 1, pack: generalKnowledge as Pack },
];

export const STARTER_PACKS: OpenPack[] = STARTERS.map(({ id, edition, pack }) => ({
  id,
  edition,
  title: pack.title,
  order: pack.order,
  entries: entriesOf(pack),
}));
