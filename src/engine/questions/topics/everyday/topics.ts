import type { Topic } from '../topic';

/** The topics on counting, money, time, measures and word problems. */
export const EVERYDAY_TOPICS: readonly Topic[] = [];
