// What a player's answers suggest about the steps that they have not met. It lets a new player skip what is too easy,
// or go below their level, within a few questions.
//
// The model is that the chance of a right answer falls as a step's stage rises, along an S-shaped curve. Every position
// of that curve is weighed against the latest answers to each step. A topic that the curve cannot explain is taken to
// be a weakness of its own, so one weak topic does not lower the reach.

import { span, totalOf } from '../questions/numbers';
import { stepOf } from '../questions/topics/table';
import { present } from '../result';
import { DAY_MS, GUESS, type History } from './history';
import type { Knowledge } from './knowledge';

export interface Reach {
  /** The stage at which the player answers about four in five. */
  stage: number;
  /** The chance of a right answer to a question that is far too easy. */
  best: number;
}

/** The stages that are weighed go past both ends of the scale. */
const [LOWEST, HIGHEST] = [-4, 28];
const STAGES = span(LOWEST, HIGHEST);
/** A careless player misses easy questions too, and would gain nothing from easier ones. */
const [CARELESS, CAREFUL] = [0.82, 0.96];
/** Shifts the curve so that a careful player answers four in five at the reach itself. */
const SHIFT = 1.4;
/** Before any answer, a reach this many stages from the expected one is half as likely. A far one is never ruled out. */
const SPREAD = 2.5;
/** About one topic in ten is a weakness, in which the player does little better than guessing. */
const WEAKNESS = { share: 0.1, chance: 0.35 };
/** Children learn, so a miss counts half as much after this long. */
const HALF_LIFE_MS = 10 * DAY_MS;

export const chanceAt = (stage: number, reach: Reach): number =>
  GUESS + (reach.best - GUESS) / (1 + Math.exp(stage - reach.stage - SHIFT));

interface Evidence {
  right: number;
  missed: number;
}

/** The latest answers, with each miss faded by its age. Age is measured to `lastAt`, so a holiday changes nothing. */
export function evidenceIn({ recent }: History, lastAt: number): Evidence {
  const evidence = { right: 0, missed: 0 };
  for (const at of recent) {
    if (at > 0) evidence.right++;
    else evidence.missed += 0.5 ** ((lastAt + at) / HALF_LIFE_MS);
  }
  return evidence;
}

/** The logarithms of the chances of a right answer and of a miss. */
const logsOf = (chance: number): Evidence => ({ right: Math.log(chance), missed: Math.log(1 - chance) });

const logLikelihood = ({ right, missed }: Evidence, logs: Evidence): number =>
  right * logs.right + missed * logs.missed;

/** A curve's logarithms at each distance above the reach. They are worked out once, since every question needs them. */
const WIDTH = HIGHEST - LOWEST;
const curveOf = (best: number): Evidence[] =>
  span(-WIDTH, WIDTH).map((above) => logsOf(chanceAt(above, { stage: 0, best })));
const CURVES = [curveOf(CARELESS), curveOf(CAREFUL)];

interface TopicEvidence {
  steps: (Evidence & { stage: number })[];
  /** The log-likelihood of the topic's answers if it is a weakness. */
  asWeakness: number;
}

function evidenceByTopic(knowledge: Knowledge): TopicEvidence[] {
  const topics = new Map<string, TopicEvidence>();
  for (const { kind, skill, history } of knowledge.listed) {
    if (kind !== 'step' || !skill) continue;
    const topic = topics.get(skill.topic) ?? { steps: [], asWeakness: 0 };
    const { right, missed } = evidenceIn(history, knowledge.lastAt);
    topic.steps.push({ right, missed, stage: Math.round(stepOf(skill).stage) });
    topic.asWeakness += logLikelihood({ right, missed }, logsOf(WEAKNESS.chance));
    topics.set(skill.topic, topic);
  }
  return [...topics.values()];
}

function logLikelihoodOf(
  reach: number,
  curve: readonly Evidence[],
  topics: readonly TopicEvidence[],
): number {
  let [total, spared] = [0, 0];
  for (const { steps, asWeakness } of topics) {
    let onCurve = 0;
    for (const step of steps) onCurve += logLikelihood(step, present(curve[step.stage - reach + WIDTH]));
    const fit = Math.max(onCurve, asWeakness + Math.log(WEAKNESS.share));
    total += fit;
    spared = Math.max(spared, asWeakness - fit);
  }
  // Any child may have one weakness, so the first costs nothing. It takes two topics to show that a child is behind.
  return total + spared;
}

/** The median of the reaches that fit the answers. `expected` decides it for a player who has given none. */
export function reachOf(knowledge: Knowledge, expected: number): Reach {
  const topics = evidenceByTopic(knowledge);
  const logsAt = (curve: readonly Evidence[]): number[] =>
    STAGES.map(
      (stage) => logLikelihoodOf(stage, curve, topics) - Math.log(1 + ((stage - expected) / SPREAD) ** 2),
    );
  const logs = CURVES.map(logsAt);
  const most = Math.max(...logs.flat());
  const [careless = [], careful = []] = logs.map((row) => row.map((log) => Math.exp(log - most)));
  const total = totalOf(careless) + totalOf(careful);
  let below = 0;
  const median = STAGES.find((_, index) => {
    below += present(careless[index]) + present(careful[index]);
    return below >= total / 2;
  });
  return {
    stage: present(median),
    best: (CARELESS * totalOf(careless) + CAREFUL * totalOf(careful)) / total,
  };
}
