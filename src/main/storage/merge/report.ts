import { MERGE_SECTIONS, type MergeReport, type MergeSection } from '../../../contract/data';
import { message, type Message } from '../../../messages/message';
import { labelOfClassGroup, labelOfGroup } from '../kinds/trash';
import type { StoredKindName } from '../kinds/stored-kind';
import type { Connection } from '../sql/connection';
import { packIdIn } from '../sql/deletions';

/** A section shows at most this many lines, which is already more than anyone would read. */
const MOST_LINES = 100;

export interface Group {
  key: { kind: StoredKindName; id: string };
  count: number;
  /** Returns the label of the group's first member. */
  label: () => Message;
}

/** All the things of these kinds share one line, which counts them. */
const COUNTED: Partial<Record<StoredKindName, 'item.games' | 'item.quickRounds'>> = {
  game: 'item.games',
  quickRound: 'item.quickRounds',
};
const isCounted = ({ kind }: Group['key']): boolean => kind in COUNTED;

export function labelOfLine(db: Connection, { key, count, label }: Group): Message {
  const counted = COUNTED[key.kind];
  if (counted) return message(counted, { count });
  if (count === 1) return label();
  if (packIdIn(key.id)) return labelOfGroup(db, key, count);
  return labelOfClassGroup(key.kind === 'class' ? label() : undefined, count);
}

/** The lines of a merge's report. All games share one line, and so do the questions of one pack. */
export class ReportLines {
  private readonly groups = new Map<MergeSection, Map<string, Group>>(
    MERGE_SECTIONS.map((section) => [section, new Map()]),
  );
  private readonly reasons: Message[] = [];
  private reasonCount = 0;

  add(section: MergeSection, key: Group['key'], label: () => Message): void {
    const packId = packIdIn(key.id);
    // A new pack's line stands for its questions too.
    if (packId && this.groups.get('added')?.has(`pack ${packId}`)) return;
    const name = isCounted(key) ? key.kind : `${key.kind} ${packId ?? key.id}`;
    const group = this.groups.get(section)?.get(name);
    if (!group) this.groups.get(section)?.set(name, { key, count: 1, label });
    else if (packId || isCounted(key)) group.count++;
  }

  leaveOut(reason: Message): void {
    if (++this.reasonCount <= MOST_LINES) this.reasons.push(reason);
  }

  sections(db: Connection, pictures: number): MergeReport['sections'] {
    const sectionOf = (section: MergeSection): MergeReport['sections'][MergeSection] => {
      if (section === 'leftOut') return { lines: this.reasons, count: this.reasonCount };
      // The lines of games and rounds come first, so that a long list cannot cut them off.
      const groups = [...(this.groups.get(section)?.values() ?? [])].sort(
        (a, b) => Number(isCounted(b.key)) - Number(isCounted(a.key)),
      );
      const last = section === 'added' && pictures > 0 ? [message('item.pictures', { count: pictures })] : [];
      return {
        lines: [...groups.slice(0, MOST_LINES).map((group) => labelOfLine(db, group)), ...last],
        count: groups.length + last.length,
      };
    };
    return Object.fromEntries(
      MERGE_SECTIONS.map((section) => [section, sectionOf(section)]),
    ) as MergeReport['sections'];
  }
}
