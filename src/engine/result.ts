/**
 * Bad input is returned as a value, and never thrown. In the engine and the app, the reason is `{ id, values }`, which
 * the catalogue turns into words. Only the command line's own reasons are English text.
 */
export type Result<T, Reason = string> = { ok: true; value: T } | { ok: false; reason: Reason };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <const Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });

export const andThen = <T, U, Reason, LaterReason>(
  result: Result<T, Reason>,
  next: (value: T) => Result<U, LaterReason>,
): Result<U, Reason | LaterReason> => (result.ok ? next(result.value) : result);

/**
 * Returns the value, or throws if it is missing. Use this only where a missing value would be a bug, never for bad
 * input.
 */
export function present<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new RangeError('A value that must exist is missing.');
  return value;
}

/** Returns the result's value, or throws. Use this only where a refusal would be a bug, never for bad input. */
export function unwrap<T>(result: Result<T, string | { id: string }>): T {
  if (result.ok) return result.value;
  throw new Error(typeof result.reason === 'string' ? result.reason : result.reason.id);
}
