// A word problem is a plot with numbers. The catalogue tells each plot in several ways, as `ask.PLOT.1` and so on, and
// names its method as `story.PLOT`. No number in a story is 1, so no language needs a singular.

import type { RandomStream } from '../../../random-stream';
import type { Diagram } from '../../diagrams/diagram';
import type { BarModel } from '../../diagrams/everyday';
import { phrase } from '../../phrase';
import { worked, type Line } from '../../workings/working';
import type { Exercise } from '../topic';

export interface Story {
  plot: string;
  /** How many ways the catalogue has to tell the plot. */
  tellings: number;
  /** The numbers that the story gives, by their names in the catalogue. */
  given: Record<string, number | string>;
  answer: number;
  mistakes: number[];
  lines: Line[];
}

/** Picks one telling of a story. The key leaves the telling out, so the same numbers are not asked twice in other words. */
export function told(story: Story, diagram: Diagram, stream: RandomStream): Exercise {
  const { plot, tellings, given, answer, mistakes, lines } = story;
  const [telling, numbers] = [stream.between(1, tellings), Object.values(given).join(', ')];
  return {
    text: `story(${plot}.${telling}, ${numbers})`,
    key: `story(${plot}, ${numbers})`,
    wording: phrase(`ask.${plot}.${telling}`, given),
    isStory: true,
    answer: String(answer),
    mistakes: mistakes.map(String),
    working: () => worked(phrase(`story.${plot}`), lines, diagram),
  };
}

/** A story whose hint is its bar model, and whose working is that model with the answer written in. */
export const modelled = (story: Story, model: BarModel, stream: RandomStream): Exercise => ({
  ...told(story, { ...model, answer: String(story.answer) }, stream),
  hintDiagram: model,
});

export const added = (a: number, b: number): string => `${a} + ${b} = ${a + b}`;
export const taken = (a: number, b: number): string => `${a} − ${b} = ${a - b}`;
export const multiplied = (a: number, b: number): string => `${a} × ${b} = ${a * b}`;
export const divided = (a: number, b: number): string => `${a} ÷ ${b} = ${a / b}`;
