// Every show counts its prompts from the start, and a phone can carry an unsent response from one show into the next. So
// on the wire a prompt's id begins with a part of its show's.

const prefixOf = (showId: string): string => `${showId.slice(0, 8)}_`;

export const promptIdForPhones = (showId: string, id: string): string => prefixOf(showId) + id;

/** Gives the engine's id, or null if the prompt is another show's. */
export function promptIdFromPhone(showId: string, id: string): string | null {
  const prefix = prefixOf(showId);
  return id.startsWith(prefix) ? id.slice(prefix.length) : null;
}
