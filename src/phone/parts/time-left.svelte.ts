const TICK_MS = 200;

/** Counts down to an instant, in milliseconds. Call it while a component is being made. */
export function timeLeftUntil(instant: () => number): () => number {
  let ticks = $state(0);
  const left = $derived.by(() => {
    void ticks;
    return Math.max(0, instant() - Date.now());
  });
  const isRunning = $derived(left > 0);
  $effect(() => {
    const timer = isRunning ? setInterval(() => ticks++, TICK_MS) : undefined;
    return () => clearInterval(timer);
  });
  return () => left;
}
