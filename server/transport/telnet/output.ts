// One connection's outgoing bytes: gathered into one write, compressed on request (MCCP2), and capped.
import type { Writable } from 'node:stream';
import { constants, createDeflate, type Deflate } from 'node:zlib';
import { OPTION } from './codes.ts';
import { type Bytes, encodeSubnegotiation } from './encode.ts';

/** A window of 2 KiB holds the last few rooms, and costs a small part of zlib's usual 256 KiB. */
const SMALL_STREAM = { windowBits: 11, memLevel: 3, chunkSize: 1024, flush: constants.Z_SYNC_FLUSH } as const;

export class Output {
  readonly #socket: Writable;
  readonly #maxUnsentBytes: number;
  #gathered: Bytes = '';
  #deflate: Deflate | undefined;
  #isEnding = false;

  constructor(socket: Writable, maxUnsentBytes: number) {
    this.#socket = socket;
    this.#maxUnsentBytes = maxUnsentBytes;
  }

  /** Whether the client has fallen too far behind. What is about to be sent does not count against it. */
  get isOverfull(): boolean {
    const held = this.#deflate ? this.#deflate.writableLength + this.#heldLength : 0;
    return this.#socket.writableLength + held > this.#maxUnsentBytes;
  }

  get #heldLength(): number {
    return this.#deflate?.writableEnded ? this.#gathered.length : 0;
  }

  add(bytes: Bytes): void {
    this.#gathered += bytes;
  }

  flush(): void {
    const stream = this.#deflate ?? this.#socket;
    // While a compressed stream is finishing, plain bytes wait behind it.
    if (this.#gathered === '' || !stream.writable) return;
    stream.write(this.#gathered, 'latin1');
    this.#gathered = '';
  }

  startCompressing(): void {
    this.add(encodeSubnegotiation(OPTION.mccp2, ''));
    this.flush();
    this.#deflate = createDeflate(SMALL_STREAM)
      .on('data', (compressed) => this.#socket.write(compressed))
      .on('error', (error) => this.#socket.destroy(error))
      .on('end', () => {
        this.#deflate = undefined;
        if (this.#isEnding) this.end();
        else this.flush();
      });
  }

  stopCompressing(): void {
    this.flush();
    this.#deflate?.end();
  }

  /** Sends what is left, and then no more. */
  end(): void {
    this.#isEnding = true;
    this.stopCompressing();
    if (!this.#deflate) this.#socket.end();
  }

  destroy(): void {
    this.#deflate?.destroy();
    this.#socket.destroy();
  }
}
