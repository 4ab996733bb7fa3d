// The sending half of the codec.
import { IAC, SB, SE, type Verb } from './codes.ts';

/** Bytes, one to a character. Strings join without copying, and ASCII text is already in this form. */
export type Bytes = string;

/** UTF-8 never holds the byte IAC, so nothing needs escaping. */
function utf8(text: string): Bytes {
  const isAscii = Buffer.byteLength(text) === text.length;
  return isAscii ? text : Buffer.from(text).toString('latin1');
}

export function encodeText(text: string): Bytes {
  return utf8(text).replaceAll('\n', '\r\n');
}

export function encodeCommand(command: number): Bytes {
  return String.fromCharCode(IAC, command);
}

export function encodeNegotiation(verb: Verb, option: number): Bytes {
  return String.fromCharCode(IAC, verb, option);
}

export function encodeSubnegotiation(option: number, payload: string): Bytes {
  return String.fromCharCode(IAC, SB, option) + utf8(payload) + encodeCommand(SE);
}
