import { span } from '../../numbers';
import { families } from '../sources';
import { topic, type Topic } from '../topic';
import { rowsToCompare, thingsToCount } from './counting';
import { decimalConversions, mixedUnits, scalesToRead, wholeConversions } from './measures';
import { decimalChanges, handfuls, pricesToAdd, wholeChanges } from './money';
import { storiesOfDifferences, storiesOfMultiples, storiesOfPercentages, storiesOfRates } from './stories-11';
import { storiesOfMore, storiesWithinTen, storiesWithinTwenty } from './stories-5';
import { storiesOfDividing, storiesOfGroups, storiesOfTwoSteps, storiesWithinHundred } from './stories-7';
import { storiesOfComparing, storiesOfFractions, storiesOfSharing } from './stories-9';
import { fivesOpposite, fivesSwapped, quartersOpposite, quartersSwapped, timesLater } from './time';

/** The topics on counting, money, time, measures and word problems. */
export const EVERYDAY_TOPICS: readonly Topic[] = [
  topic(
    'counting',
    'starter',
    // Zero is listed three times, because only the lowest four counts include an empty tray.
    [0, families(thingsToCount([0, 0, ...span(0, 7)]))],
    [2, families(thingsToCount(span(10, 17)))],
    [3, families(rowsToCompare)],
  ),
  topic(
    'money',
    'junior',
    [6, families(handfuls)],
    [10, families(wholeChanges)],
    [13, families(pricesToAdd, decimalChanges)],
  ),
  topic(
    'time',
    'junior',
    [6, families(quartersOpposite, quartersOpposite, quartersOpposite, quartersSwapped)],
    [9, families(fivesOpposite, fivesSwapped)],
    [12, families(timesLater)],
  ),
  topic(
    'measures',
    'standard',
    [14, families(scalesToRead)],
    [15, families(wholeConversions, mixedUnits)],
    [17, families(decimalConversions)],
  ),
  topic(
    'word-problems-5',
    'starter',
    [2, families(storiesWithinTen)],
    [4, families(storiesWithinTwenty)],
    [5, families(storiesOfMore)],
  ),
  topic(
    'word-problems-7',
    'junior',
    [10, families(storiesWithinHundred)],
    [11, families(storiesOfGroups, storiesOfDividing)],
    [13, families(storiesOfTwoSteps)],
  ),
  topic(
    'word-problems-9',
    'standard',
    [14, families(storiesOfComparing)],
    [16, families(storiesOfSharing)],
    [18, families(storiesOfFractions)],
  ),
  topic(
    'word-problems-11',
    'expert',
    [19, families(storiesOfRates)],
    [21, families(storiesOfPercentages)],
    [22, families(storiesOfDifferences, storiesOfMultiples)],
  ),
];
