import type { Presentation, Tension } from './presentation';

/** Keeps the lights and the music at a board's tension, for as long as the component that calls this is up. */
export function holdTension(presentation: () => Presentation, tension: () => Tension | null): void {
  $effect(() => presentation().setTension(tension()));
  $effect(() => () => presentation().setTension(null));
}
