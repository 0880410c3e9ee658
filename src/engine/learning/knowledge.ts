// This folder holds what a player knows, and decides what to ask them next.
//
// Each first try at a sum becomes an `Answer` (`answers.ts`), which counts towards a fact, a step of a topic, or both.
// For each of those, a small `History` is kept up to date (`history.ts`), so that no screen has to replay old games. A
// player's histories together are their `Knowledge`. `progress.ts` sums it up for the screens, `planning.ts` plans
// Practice from it, and `course.ts` chooses each question during the game.

import * as v from 'valibot';
import type { Phrase } from '../questions/phrase';
import type { Skill } from '../questions/question';
import { keyOfSkill, type Learnable } from './answers';
import { byNeed, isKnown, NEVER_ASKED, needOf, type History } from './history';

interface StoredEntry extends Learnable {
  history: History;
}

export interface KnowledgeEntry extends StoredEntry {
  /** Whether the player has ever known this, even if they have missed it since. For a step, that earns a star. */
  wasKnown: boolean;
}

export const StoredEntrySchema: v.GenericSchema<unknown, StoredEntry> = v.object({
  kind: v.picklist(['step', 'fact', 'question']),
  key: v.string(),
  shown: v.union([v.string(), v.custom<Phrase>((shown) => v.is(v.object({ id: v.string() }), shown))]),
  skill: v.nullable(v.object({ topic: v.string(), step: v.number() })),
  history: v.object({
    right: v.number(),
    asked: v.number(),
    lastAt: v.number(),
    brokenAt: v.nullable(v.number()),
    recent: v.array(v.number()),
    run: v.array(v.object({ at: v.number(), date: v.string() })),
  }),
});

/**
 * How much an entry needs work. An entry of the kind `question` is a sum that nobody learns by heart, such as 47 × 6.
 * One miss on such a sum counts only against its step.
 */
export const needFor = ({ kind, history }: StoredEntry): number =>
  kind === 'question' && history.asked - history.right < 2 ? 0 : needOf(history);

/** A missed fact comes back until it is known. */
export const isDue = ({ kind, history }: StoredEntry): boolean =>
  kind === 'fact' && history.right < history.asked && !isKnown(history);

/** Everything that one player has been asked, and how they did. */
export class Knowledge {
  private readonly byKey: Map<string, KnowledgeEntry>;

  constructor(readonly all: readonly KnowledgeEntry[]) {
    this.byKey = new Map(all.map((entry) => [entry.key, entry]));
  }

  /** The entries that need work, the greatest need first. */
  get weakest(): KnowledgeEntry[] {
    return this.all.filter((entry) => needFor(entry) > 0).sort((a, b) => byNeed(a.history, b.history));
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
