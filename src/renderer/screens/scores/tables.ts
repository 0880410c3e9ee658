// Every top ten that Scores can show, in the groups of its one picker.

import type { Lobby, VariantChoice } from '../../../contract/replies';
import { SHOW_IDS } from '../../../engine/show-ids';
import { message, type Message } from '../../../messages/message';

export interface TableGroup {
  heading: Message;
  tables: VariantChoice[];
}

export const keyOf = ({ variant, pack }: Pick<VariantChoice, 'variant' | 'pack'>): string =>
  pack ? `${variant}/${pack.id}` : variant;

export function tableGroups({ shows, quiz }: Lobby): TableGroup[] {
  const groups = SHOW_IDS.flatMap((show): TableGroup[] => {
    const { variants, replaced, packs } = shows[show];
    const tables = [...variants, ...replaced];
    if (quiz.chosen.setup.show !== show) return [{ heading: message(`${show}.name`), tables }];
    const earlier = quiz.earlierPacks.filter((old) => !packs.some((pack) => keyOf(pack) === keyOf(old)));
    return [
      { heading: message('quiz.sums'), tables },
      { heading: message('quiz.name'), tables: [...quiz.variants, ...earlier] },
      { heading: message('scores.packs'), tables: packs },
    ];
  });
  return groups.filter(({ tables }) => tables.length > 0);
}
