import type { Studio, Tension } from './studio';

/** Keeps the lights and the music at a board's tension, for as long as the component that calls this is up. */
export function holdTension(studio: () => Studio, tension: () => Tension | null): void {
  $effect(() => studio().setTension(tension()));
  $effect(() => () => studio().setTension(null));
}
