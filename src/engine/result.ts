/**
 * Bad input is a value. In the engine and the app its reason is `{ id, values }`, which the catalogue turns into
 * words. Only the command line's own reasons are English text.
 */
export type Result<T, Reason = string> = { ok: true; value: T } | { ok: false; reason: Reason };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <const Reason>(reason: Reason): Result<never, Reason> => ({ ok: false, reason });

export const andThen = <T, U, Reason, LaterReason>(
  result: Result<T, Reason>,
  next: (value: T) => Result<U, LaterReason>,
): Result<U, Reason | LaterReason> => (result.ok ? next(result.value) : result);

/** For a value whose absence would be a bug of ours, never bad input. */
export function present<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new RangeError('A value that must exist is missing.');
  return value;
}

/** For a result whose refusal would be a bug of ours, never bad input. */
export function unwrap<T>(result: Result<T, string | { id: string }>): T {
  if (result.ok) return result.value;
  throw new Error(typeof result.reason === 'string' ? result.reason : result.reason.id);
}
