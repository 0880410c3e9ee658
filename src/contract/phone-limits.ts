// The numbers that main and the phone's page must agree on. They are apart from `phones.ts`, so that the page loads no schema.

export const ROOM_CODE_LENGTH = 4;
/** Each side sends a beat this often. */
export const BEAT_MS = 1500;
/** A side that hears nothing for this long takes the link to be dead. With one more beat's delay, that is within 6 s. */
export const SILENCE_MS = 4000;
export const SOCKET_PATH = '/socket';
/** Main closes a socket with this code when a newer one has its token. That is another tab, so it must not reconnect. */
export const REPLACED_CODE = 4000;
