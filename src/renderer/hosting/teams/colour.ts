import { MOST_TEAMS } from '../../../engine/hosting/limits';

export const colourOf = (position: number): string => `var(--team-${(position % MOST_TEAMS) + 1})`;
