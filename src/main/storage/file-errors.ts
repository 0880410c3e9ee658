import fs from 'node:fs';
import path from 'node:path';
import { message, type Message } from '../../messages/message';

/** A failure of a file, with a reason that can be shown to the player. */
export class FileError extends Error {
  /** `code` becomes the error's message, which goes to the log. */
  constructor(
    readonly reason: Message,
    code: string = reason.id,
  ) {
    super(code);
  }
}

export const fromNewerRelease = (file: string): FileError =>
  new FileError(message('cause.newerRelease', { file: path.basename(file) }));

const SQLITE_CODES: Record<number, string> = {
  5: 'EBUSY',
  8: 'EROFS',
  10: 'EIO',
  11: 'damaged',
  13: 'ENOSPC',
  14: 'ECANTOPEN',
  26: 'damaged',
};

/** SQLite's other codes for a file that cannot be used: permission denied, out of memory, and a failure of locking. */
const OTHER_FILE_CODES = [3, 7, 15];

/**
 * Whether the error came from the file or the disk. It is false for a bug, such as a wrong query or a broken
 * constraint.
 */
export function isFileFailure(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'errcode' in error ? Number(error.errcode) & 0xff : 0;
  return (
    error instanceof FileError ||
    'syscall' in error ||
    code in SQLITE_CODES ||
    OTHER_FILE_CODES.includes(code)
  );
}

/** Returns a code such as `EBUSY` for an error from Node or SQLite. A corrupt database gives `damaged`. */
export function errorCode(error: unknown): string {
  if (!(error instanceof Error && 'code' in error)) return String(error);
  // The low byte of SQLite's extended code is its primary code.
  return 'errcode' in error
    ? (SQLITE_CODES[Number(error.errcode) & 0xff] ?? error.message)
    : String(error.code);
}

export function causeOf(error: unknown, where: string, doing: 'read' | 'write' = 'write'): Message {
  if (error instanceof FileError) return error.reason;
  const [file, code] = [path.basename(where), errorCode(error)];
  if (code === 'EBUSY') return message('cause.locked', { file });
  if (code === 'damaged') return message('cause.damaged', { file });
  if (code === 'ENOSPC' || code === 'EDQUOT') return message('cause.diskFull');
  if (['EROFS', 'EACCES', 'EPERM'].includes(code)) return message(`cause.${doing}Refused`, { file });
  return message(`cause.${doing}Failed`, { file, code });
}

/** libuv's UV_FS_O_EXLOCK, which fails if anyone else has the file open. Windows would not replace such a file. */
const UNSHARED = process.platform === 'win32' ? 0x10000000 : 0;
const OPEN_FLAGS = {
  read: fs.constants.O_RDONLY,
  write: fs.constants.O_RDWR,
  replace: fs.constants.O_RDWR | UNSHARED,
};

/**
 * Throws at once, with the real cause, if the file cannot be used in that way. SQLite and electron-store would retry
 * for a second and then hide the cause. Never use this on a database outside Windows, where closing any handle drops
 * all of the process's locks on the file.
 */
export function checkAccess(file: string, use: keyof typeof OPEN_FLAGS): void {
  try {
    fs.closeSync(fs.openSync(file, OPEN_FLAGS[use]));
  } catch (error) {
    throw new FileError(causeOf(error, file, use === 'read' ? 'read' : 'write'), errorCode(error));
  }
}
