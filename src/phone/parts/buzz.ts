const PATTERNS = { tap: [12], turn: [70], right: [50, 50, 50, 50, 180], wrong: [120] };

// A browser refuses to vibrate before the first tap, and logs an error.
let hasBeenTapped = false;
addEventListener('click', ({ isTrusted }) => (hasBeenTapped ||= isTrusted), true);

export function buzz(pattern: keyof typeof PATTERNS): void {
  if (hasBeenTapped && 'vibrate' in navigator && !matchMedia('(prefers-reduced-motion: reduce)').matches)
    navigator.vibrate(PATTERNS[pattern]);
}
