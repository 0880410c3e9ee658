/** Why a file could not be read or written, without the code and the path that Node puts around it. */
export function fileErrorReason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? 'no such file or folder' : (/^\w+: ([^,]+)/.exec(message)?.[1] ?? message);
}
