// What is about to be written to a socket.

/** Bytes, one to a character, to be written as Latin-1. Strings join without copying, and ASCII is already in this form. */
export type Bytes = string;

export function utf8(text: string): Bytes {
  const isAscii = Buffer.byteLength(text) === text.length;
  return isAscii ? text : Buffer.from(text).toString('latin1');
}
