// The sending half of the codec.
import { type Bytes, utf8 } from '../bytes.ts';
import { IAC, SB, SE, type Verb } from './codes.ts';

/** UTF-8 never holds the byte IAC, so nothing needs escaping. */
export function encodeText(text: string): Bytes {
  return utf8(text).replace(/\n/g, '\r\n');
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
