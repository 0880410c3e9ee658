// What needs work. Progress's list and headline, its button, the worksheet and ordinary Practice all get it from
// `weakestOf`, so they cannot disagree.

import { FULL_GAME, type Skill } from '../questions/question';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn } from '../questions/topics/table';
import type { RandomStream } from '../random-stream';
import { present } from '../result';
import { isWeakStep } from './estimates';
import { byNeed, masteryOf } from './history';
import { needFor, type Knowledge, type KnowledgeEntry } from './knowledge';
import { factsOf, isTable } from './stars';

export type WeakEntry = KnowledgeEntry & { skill: Skill };

/** Progress lists this many weak things, and its button practises those. */
export const MOST_LISTED = 6;

/**
 * Everything that needs work and that a topic can ask, the greatest need first. A table is named only if most of a step
 * is weak, since its facts say more exactly what is wrong.
 */
export const weakestOf = (knowledge: Knowledge): WeakEntry[] =>
  knowledge.listed
    .filter((entry): entry is WeakEntry => entry.skill !== null && needFor(entry) > 0)
    .filter(({ kind, skill }) => kind !== 'step' || !isTable(skill.topic) || isWeakStep(knowledge, skill))
    .sort((a, b) => byNeed(a.history, b.history));

/** A fact is asked as itself. A larger sum is asked as its step, with new numbers. */
const requestFor = ({ kind, key, skill }: WeakEntry): QuestionRequest =>
  kind === 'fact' ? { ...skill, fact: key } : skill;

/** The requests without those for a fact that has come before. */
const eachFactOnce = (requests: readonly QuestionRequest[]): QuestionRequest[] =>
  requests.filter(({ fact }, index) => !fact || requests.findIndex((other) => other.fact === fact) === index);

/** What Progress's button practises: each listed thing, and for a listed step of a table, its weak facts. */
export function needsOf(knowledge: Knowledge): QuestionRequest[] {
  const weakest = weakestOf(knowledge);
  const listed = weakest.slice(0, MOST_LISTED);
  const isTableStep = ({ kind, skill }: WeakEntry): boolean => kind === 'step' && isTable(skill.topic);
  const inTables = listed.filter(isTableStep).flatMap(({ skill }) => factsOf(skill));
  const asked = [
    ...listed.filter((entry) => !isTableStep(entry)),
    ...weakest.filter(({ key }) => inTables.includes(key)),
  ];
  return eachFactOnce(asked.map(requestFor)).slice(0, FULL_GAME);
}

/** The first of each list, then the second of each, and so on. */
const inTurns = <T>(lists: readonly (readonly T[])[]): T[] =>
  Array.from({ length: Math.max(0, ...lists.map(({ length }) => length)) }, (_, turn) =>
    lists.flatMap((list) => list[turn] ?? []),
  ).flat();

/**
 * The questions for a worksheet on what needs work, or none if nothing does. Every red fact comes first, then the other
 * weak things, then more from their steps, and then from their topics. A fact is repeated only when those run out.
 */
export function workFor(knowledge: Knowledge, count: number, stream: RandomStream): QuestionRequest[] {
  const weakest = weakestOf(knowledge);
  if (weakest.length === 0) return [];
  const allOf = (skill: Skill): QuestionRequest[] =>
    factsOf(skill).length > 0
      ? stream.shuffled(factsOf(skill)).map((fact) => ({ ...skill, fact }))
      : Array.from({ length: count }, () => skill);
  const listed = weakest.slice(0, MOST_LISTED);
  const facts = weakest.filter(({ kind }) => kind === 'fact');
  const wanted = eachFactOnce([
    ...facts.filter(({ history }) => masteryOf(history) === 'weak').map(requestFor),
    ...listed.map((entry) => (entry.kind === 'fact' ? requestFor(entry) : present(allOf(entry.skill)[0]))),
    ...facts.map(requestFor),
    ...inTurns(listed.map(({ skill }) => allOf(skill))),
    ...inTurns(listed.map(({ skill }) => skillsIn([skill.topic]).flatMap(allOf))),
  ]);
  return Array.from({ length: count }, (_, place) => present(wanted[place % wanted.length]));
}
