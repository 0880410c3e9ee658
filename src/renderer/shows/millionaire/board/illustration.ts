// A question's illustration is its picture or its diagram. The board lays both out in the same way.

import { drawingOf } from '../../../../diagrams/table';
import type { AskedQuestion } from '../../../../engine/millionaire/view';
import type { Working } from '../../../../engine/questions/workings/working';
import { currentWords, say } from '../../../words/words.svelte';
import type { Size } from './picture-layout';

export const illustrationSizeOf = ({ picture, diagram }: AskedQuestion): Size | undefined =>
  picture ?? (diagram && drawingOf(diagram, currentWords()));

export const shownTextOf = ({ wording, text }: AskedQuestion): string => (wording ? say(wording) : text);

/** A working takes the room of the question's diagram. If it has no diagram of its own, it shows that one. */
export const withDiagramOf = ({ diagram }: AskedQuestion, working: Working): Working => ({
  ...working,
  diagram: working.diagram ?? diagram ?? null,
});
