// This folder holds what a player knows, and decides what to ask them next.
//
// Each first try at a sum becomes an `Answer` (`answers.ts`), which counts towards a fact, a step of a topic, or both.
// For each of those, a small `History` is kept up to date (`history.ts`), so that no screen has to replay old games. A
// player's histories together are their `Knowledge`. `progress.ts` sums it up for the screens, `estimates.ts` turns
// it into chances, and `planner.ts` chooses each question of Practice from those.

import * as v from 'valibot';
import type { Moment } from '../moment';
import type { Phrase } from '../questions/phrase';
import type { Skill } from '../questions/question';
import { SkillSchema } from '../questions/topics/questions';
import { keyOfSkill, type Answer, type Learnable } from './answers';
import { NEVER_ASKED, needOf, withAnswer, type History } from './history';
import { isSecure } from './stars';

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
  skill: v.nullable(SkillSchema),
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

/** The facts that need no work, by key. There may be hundreds, so each is read only when it is wanted. */
export interface OtherFacts {
  has(key: string): boolean;
  get(key: string): KnowledgeEntry | undefined;
}

/** Everything that one player has been asked, and how they did. */
export class Knowledge {
  /** When the player last answered anything. */
  readonly lastAt: number;
  private readonly byKey: Map<string, KnowledgeEntry>;

  /** `listed` must hold every step, and everything else that needs work. */
  constructor(
    readonly listed: readonly KnowledgeEntry[],
    private readonly others: OtherFacts = new Map(),
  ) {
    this.byKey = new Map(listed.map((entry) => [entry.key, entry]));
    this.lastAt = listed.reduce((latest, { history }) => Math.max(latest, history.lastAt), 0);
  }

  hasMet(key: string): boolean {
    return this.byKey.has(key) || this.others.has(key);
  }

  historyOf(key: string): History {
    return (this.byKey.get(key) ?? this.others.get(key))?.history ?? NEVER_ASKED;
  }

  ofSkill(skill: Skill): History {
    return this.historyOf(keyOfSkill(skill));
  }

  hasStar(skill: Skill): boolean {
    return this.byKey.get(keyOfSkill(skill))?.wasKnown ?? false;
  }

  /**
   * The knowledge after some more answers, given one after another from `now`. Its stars
   * serve only the planner: storage also withholds one from a player who may be guessing.
   */
  after(answers: readonly Pick<Answer, 'learnables' | 'isRight' | 'isAided'>[], now: Moment): Knowledge {
    if (answers.length === 0) return this;
    const entries = new Map(this.byKey);
    const entryOf = (key: string): KnowledgeEntry | undefined => entries.get(key) ?? this.others.get(key);
    const historyOf = (key: string): History => entryOf(key)?.history ?? NEVER_ASKED;
    for (const [index, answer] of answers.entries()) {
      const when = { ...now, at: Math.max(now.at, this.lastAt) + index + 1 };
      for (const learnable of answer.learnables) {
        const { kind, key, skill } = learnable;
        const history = withAnswer(historyOf(key), answer, when);
        const earnsStar = kind === 'step' && skill !== null && isSecure(skill, history, historyOf);
        entries.set(key, { ...learnable, history, wasKnown: earnsStar || (entryOf(key)?.wasKnown ?? false) });
      }
    }
    return new Knowledge([...entries.values()], this.others);
  }
}
