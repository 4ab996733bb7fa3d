// One zlib stream (RFC 1950), for MCCP2, made a piece at a time. A live zlib stream would hold about 80 KB for as
// long as its connection lasts, whatever its window; this holds only the text that the next piece may refer back to.
import { constants, deflateRawSync } from 'node:zlib';
import type { Bytes } from '../bytes.ts';

const HEADER = '\x78\x01';
const EMPTY_LAST_BLOCK = '\x03\x00';
const ADLER_MODULUS = 65_521;

/** Enough for the prompt and the last room or two. */
const REMEMBERED_BYTES = 1024;

/** A sync flush ends each piece on a whole byte without ending the stream, so that pieces can be joined. */
const PIECE = { windowBits: 12, memLevel: 4, chunkSize: 1024, finishFlush: constants.Z_SYNC_FLUSH } as const;

/** Below this, as most news and chat is, deflating saves less than a packet's headers and costs more than a command. */
const SHORTEST_DEFLATED_BYTES = 128;

/** A block that holds fewer than 256 bytes as they are: its type, its length, and that length's complement. */
function storedBlock(bytes: Bytes): Bytes {
  return String.fromCharCode(0, bytes.length, 0, 0xff - bytes.length, 0xff) + bytes;
}

export class Compressor {
  #header = HEADER;
  #recent = new Uint8Array();
  #adlerLow = 1;
  #adlerHigh = 0;

  compress(bytes: Bytes): Bytes {
    const plain = Buffer.from(bytes, 'latin1');
    const piece =
      plain.length < SHORTEST_DEFLATED_BYTES
        ? storedBlock(bytes)
        : deflateRawSync(plain, { ...PIECE, dictionary: this.#recent }).toString('latin1');
    this.#remember(plain);
    return this.#takeHeader() + piece;
  }

  finish(): Bytes {
    const checksum = [this.#adlerHigh >> 8, this.#adlerHigh & 0xff, this.#adlerLow >> 8, this.#adlerLow & 0xff];
    return this.#takeHeader() + EMPTY_LAST_BLOCK + String.fromCharCode(...checksum);
  }

  #takeHeader(): Bytes {
    const header = this.#header;
    this.#header = '';
    return header;
  }

  #remember(plain: Buffer): void {
    for (const byte of plain) {
      this.#adlerLow = (this.#adlerLow + byte) % ADLER_MODULUS;
      this.#adlerHigh = (this.#adlerHigh + this.#adlerLow) % ADLER_MODULUS;
    }
    // The copy has memory of its own: a slice would keep the whole of a larger buffer alive.
    this.#recent = new Uint8Array(Buffer.concat([this.#recent, plain]).subarray(-REMEMBERED_BYTES));
  }
}
