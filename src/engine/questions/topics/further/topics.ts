import type { Topic } from '../topic';

/** The topics on shapes, remainders, mixed numbers, ratio, averages and sequences. */
export const FURTHER_TOPICS: readonly Topic[] = [];
