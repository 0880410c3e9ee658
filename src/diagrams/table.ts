// This folder draws diagrams, for the board and for paper alike. Each kind is one pure function from a diagram and the
// language's words to plain shapes. `renderer/words/Diagram.svelte` and `main/html/drawing-as-svg.ts` show them.
//
// To add a kind, add its schema to `engine/questions/diagrams/diagram.ts`, write its function in `kinds` from the parts
// in `shapes.ts`, and add a line here. Its description goes in the catalogue.

import type { Diagram } from '../engine/questions/diagrams/diagram';
import type { Words } from '../messages/words';
import { drawAngles } from './kinds/angles';
import { drawBarModel } from './kinds/bar-model';
import { drawClock } from './kinds/clock';
import { drawCoins } from './kinds/coins';
import { drawCounters } from './kinds/counters';
import { drawDotArray } from './kinds/dot-array';
import { drawEqualRows } from './kinds/equal-rows';
import { drawFractionBars } from './kinds/fraction-bars';
import { drawLeftovers } from './kinds/leftovers';
import { drawRectangle, drawTriangle } from './kinds/measured-shapes';
import { drawNumberLine } from './kinds/number-line';
import { drawPairs } from './kinds/pairs';
import { drawRods } from './kinds/rods';
import { drawPlaceValueChart } from './kinds/place-value-chart';
import { drawRoundingLine } from './kinds/rounding-line';
import { drawScale } from './kinds/scale';
import { drawTenFrames } from './kinds/ten-frames';
import { drawTray } from './kinds/tray';
import { drawWrittenSums } from './kinds/written/written-sums';
import type { Drawing } from './shapes';

type Kinds = { [Each in Diagram as Each['kind']]: Each };

/** A kind that the engine has and this table lacks is a compile error. The lines are in alphabetical order. */
const DRAW: { [Kind in keyof Kinds]: (diagram: Kinds[Kind], words: Words) => Drawing } = {
  angles: drawAngles,
  array: drawDotArray,
  bars: drawFractionBars,
  chart: drawPlaceValueChart,
  clock: drawClock,
  coins: drawCoins,
  counters: drawCounters,
  'equal-rows': drawEqualRows,
  frames: drawTenFrames,
  leftovers: drawLeftovers,
  line: drawNumberLine,
  model: drawBarModel,
  pairs: drawPairs,
  rectangle: drawRectangle,
  rods: drawRods,
  rounding: drawRoundingLine,
  scale: drawScale,
  tray: drawTray,
  triangle: drawTriangle,
  written: drawWrittenSums,
};

export const drawingOf = <Kind extends keyof Kinds>(
  diagram: Kinds[Kind] & { kind: Kind },
  words: Words,
): Drawing => DRAW[diagram.kind](diagram, words);
