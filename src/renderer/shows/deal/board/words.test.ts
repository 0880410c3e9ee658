import { expect, test } from 'vitest';
import { english } from '../../../../messages/words';
import { adviceReason } from './words';

test.each([
  [1020, 1050, 'The offer is 102% of the expected value, but you can still wait for an even better one.'],
  [1020, 900, 'The offer is 102% of the expected value, and playing on is unlikely to bring more.'],
  [800, 800, 'The offer is 80% of the expected value, but it is certain, and playing on risks too much.'],
  [400, 800, 'The offer is only 40% of the expected value, so playing on is worth more.'],
])(
  'an offer of %i, where %i is worth taking and 1,000 is expected, has its reason',
  (offer, threshold, reason) => {
    expect(english.say(adviceReason(offer, threshold, 1000))).toBe(reason);
  },
);
