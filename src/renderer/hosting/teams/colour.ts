export const colourOf = (team: number): string => `var(--team-${team + 1})`;
