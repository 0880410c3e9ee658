import * as v from 'valibot';
import type { Phrase } from '../questions/phrase';
import type { Skill } from '../questions/question';
import { keyOfSkill, type Learnable } from './answers';
import { isKnown, NEVER_ASKED, needOf, type History } from './history';

interface StoredEntry extends Learnable {
  history: History;
}

export interface KnowledgeEntry extends StoredEntry {
  /** Whether it has ever been known. For a step, that is a star. */
  wasKnown: boolean;
}

const instant = v.nullable(v.number());

export const StoredEntrySchema: v.GenericSchema<unknown, StoredEntry> = v.object({
  kind: v.picklist(['step', 'fact', 'question']),
  key: v.string(),
  shown: v.union([v.string(), v.custom<Phrase>((shown) => v.is(v.object({ id: v.string() }), shown))]),
  skill: v.nullable(v.object({ topic: v.string(), step: v.number() })),
  history: v.object({
    right: v.number(),
    asked: v.number(),
    lastAt: v.number(),
    missedAt: instant,
    brokenAt: instant,
    recent: v.array(v.number()),
    run: v.array(v.object({ at: v.number(), date: v.string() })),
  }),
});

/** One slip on one large sum counts only against its step. */
export const needFor = ({ kind, history }: StoredEntry): number =>
  kind === 'question' && history.asked - history.right < 2 ? 0 : needOf(history);

/** A missed fact comes back until it is known. */
export const isDue = ({ kind, history }: StoredEntry): boolean =>
  kind === 'fact' && history.missedAt !== null && !isKnown(history);

/** What one player has met. */
export class Knowledge {
  private readonly byKey: Map<string, KnowledgeEntry>;

  constructor(readonly all: readonly KnowledgeEntry[]) {
    this.byKey = new Map(all.map((entry) => [entry.key, entry]));
  }

  /** The worst first. */
  get weakest(): KnowledgeEntry[] {
    return this.all
      .filter((entry) => needFor(entry) > 0)
      .sort((a, b) => needFor(b) - needFor(a) || b.history.lastAt - a.history.lastAt);
  }

  historyOf(key: string): History {
    return this.byKey.get(key)?.history ?? NEVER_ASKED;
  }

  ofSkill(skill: Skill): History {
    return this.historyOf(keyOfSkill(skill));
  }

  hasStar(skill: Skill): boolean {
    return this.byKey.get(keyOfSkill(skill))?.wasKnown ?? false;
  }
}
