import { span } from '../../numbers';
import { topic, type Topic } from '../topic';
import { pairsOfAngles, threeAngles, triangleAngles } from './angles';
import { otherAreas, perimeters, rectangleAreas } from './area-perimeter';
import { means, mediansAndModes, missingFromMean } from './averages';
import { mixedNumberSums, toImproperFractions, toMixedNumbers } from './mixed-numbers';
import { mutual } from './mutual';
import { equivalentRatios, shares, simplestRatios } from './ratio';
import { withRemainders } from './remainders';
import { changingSteps, distantTerms, equalSteps } from './sequences';

/** The topics on shapes, remainders, mixed numbers, ratio, averages and sequences. */
export const FURTHER_TOPICS: readonly Topic[] = [
  topic(
    'remainders',
    'junior',
    [10, mutual(() => withRemainders(span(2, 5), span(2, 9)))],
    [12, mutual(() => withRemainders(span(6, 9), span(2, 9)))],
    [13, mutual(() => withRemainders(span(3, 8), span(11, 19)))],
  ),

  topic(
    'area-perimeter',
    'standard',
    [14, mutual(perimeters)],
    [15, mutual(rectangleAreas)],
    [18, mutual(otherAreas)],
  ),
  topic(
    'angles',
    'standard',
    [15, mutual(pairsOfAngles)],
    [16, mutual(threeAngles)],
    [18, mutual(triangleAngles)],
  ),
  topic(
    'mixed-numbers',
    'standard',
    [15, mutual(toMixedNumbers)],
    [16, mutual(toImproperFractions)],
    [18, mutual(mixedNumberSums)],
  ),
  topic(
    'sequences',
    'standard',
    [14, mutual(equalSteps)],
    [16, mutual(changingSteps)],
    [18, mutual(distantTerms)],
  ),

  topic(
    'ratio',
    'expert',
    [19, mutual(simplestRatios)],
    [20, mutual(equivalentRatios)],
    [21, mutual(shares)],
  ),
  topic(
    'averages',
    'expert',
    [19, mutual(means)],
    [20, mutual(mediansAndModes)],
    [22, mutual(missingFromMean)],
  ),
];
