// What one phone may ask of the server. Each limit is above what a room of 100 needs, even if a router makes them all
// come from one address. docs/phone-network.md states them.

export const MOST_MESSAGE_BYTES = 2048;
/** A phone may send this many messages at once, and then `MESSAGES_A_SECOND`. */
export const MESSAGE_BURST = 40;
export const MESSAGES_A_SECOND = 20;
export const MOST_CONNECTIONS = 1000;
export const MOST_CONNECTIONS_AN_ADDRESS = 400;
/** A phone that has this much waiting to be read has stopped reading. */
export const MOST_UNSENT_BYTES = 2 ** 20;
/** How long a connection has to send its request, and a socket to give the room code. */
export const REQUEST_MS = 10_000;
/** How many phones main remembers that have given the code but have no seat. */
export const MOST_UNSEATED = 500;
