/** The colours of topics, badges and trophies. Their values are in `styles/tokens.css`. */
export type Paint = 'green' | 'teal' | 'blue' | 'violet' | 'pink' | 'coral' | 'orange';

export const paint = (name: Paint): string => `var(--paint-${name})`;
