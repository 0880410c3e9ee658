import type { Presentation, Tension } from './presentation';

/** Keeps the lights and the music at a board's tension, until the component that calls this is destroyed. */
export function holdTension(presentation: () => Presentation, tension: () => Tension | null): void {
  $effect(() => presentation().setTension(tension()));
  $effect(() => () => presentation().setTension(null));
}
