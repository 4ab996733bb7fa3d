// One connection's outgoing bytes, gathered so that they make one write, and compressed on request.
import type { Bytes } from '../bytes.ts';
import { OPTION } from './codes.ts';
import { Compressor } from './compressor.ts';
import { encodeSubnegotiation } from './encode.ts';

export class Output {
  #ready: Bytes = '';
  #toCompress: Bytes = '';
  #compressor: Compressor | undefined;

  add(bytes: Bytes): void {
    if (this.#compressor) this.#toCompress += bytes;
    else this.#ready += bytes;
  }

  take(): Bytes {
    this.#compress();
    const bytes = this.#ready;
    this.#ready = '';
    return bytes;
  }

  startCompressing(): void {
    this.add(encodeSubnegotiation(OPTION.mccp2, ''));
    this.#compressor = new Compressor();
  }

  stopCompressing(): void {
    this.#compress();
    this.#ready += this.#compressor?.finish() ?? '';
    this.#compressor = undefined;
  }

  #compress(): void {
    if (!this.#compressor || this.#toCompress === '') return;
    this.#ready += this.#compressor.compress(this.#toCompress);
    this.#toCompress = '';
  }
}
