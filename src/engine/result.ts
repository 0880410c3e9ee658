/** Bad input is a value, with a reason that can be shown to the player as it is. */
export type Result<T> = { ok: true; value: T } | { ok: false; reason: string };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const refuse = (reason: string): Result<never> => ({ ok: false, reason });

export const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
  result.ok ? next(result.value) : result;

/** For a value whose absence would be a bug of ours, never bad input. */
export function present<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new RangeError('A value that must exist is missing.');
  return value;
}

/** For a result whose refusal would be a bug of ours, never bad input. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
