// The receiving half of the codec: bytes in, events out. It touches no socket, and a reader may stop at any event.
import type { Limits } from '../../host/contract/limits.ts';
import { CappedBytes } from './capped-bytes.ts';
import * as code from './codes.ts';
import { isLineEnd, KEY, LineEditor, type Typed } from './line-editor.ts';

export type TelnetEvent =
  | Typed
  | { readonly type: 'negotiation'; readonly verb: code.Verb; readonly option: number }
  | { readonly type: 'subnegotiation'; readonly option: number; readonly payload: Buffer }
  | { readonly type: 'overlong-subnegotiation' }
  | { readonly type: 'unended-subnegotiation' }
  | { readonly type: 'are-you-there' };

type Expecting = 'data' | 'command' | 'option' | 'sub-option' | 'payload' | 'payload-command';

/** Commands that mean the same as a key. */
const KEYS: ReadonlyMap<number, number> = new Map([
  [code.INTERRUPT, KEY.ctrlC],
  [code.BREAK, KEY.ctrlC],
  [code.END_OF_FILE, KEY.ctrlD],
  [code.ERASE_CHARACTER, KEY.backspace],
  [code.ERASE_LINE, KEY.ctrlU],
]);

const NO_OPTION = -1;

export class Decoder {
  readonly #editor: LineEditor;
  readonly #payload: CappedBytes;
  #chunk: Buffer | undefined;
  #offset = 0;
  #expecting: Expecting = 'data';
  #verb: code.Verb = code.DO;
  #subOption = NO_OPTION;
  #owesHalfClose = false;

  constructor(limits: Pick<Limits, 'maxLineBytes' | 'maxSubnegotiationBytes'>) {
    this.#editor = new LineEditor(limits.maxLineBytes);
    this.#payload = new CappedBytes(limits.maxSubnegotiationBytes);
  }

  get isInSubnegotiation(): boolean {
    return this.#expecting === 'sub-option' || this.#expecting === 'payload' || this.#expecting === 'payload-command';
  }

  /** Gives up on the rest of a subnegotiation, so that what follows is read as typing. */
  abandonSubnegotiation(): TelnetEvent | undefined {
    this.#expecting = 'data';
    // An overlong one has been reported already.
    return this.#payload.take() && { type: 'unended-subnegotiation' };
  }

  feed(chunk: Buffer): void {
    this.#chunk = this.#chunk ? Buffer.concat([this.#chunk.subarray(this.#offset), chunk]) : chunk;
    this.#offset = 0;
  }

  /** No more will be fed. The last event will be `half-close`. */
  end(): void {
    this.#owesHalfClose = true;
  }

  /** The next event, or nothing until more is fed. */
  next(): TelnetEvent | undefined {
    const chunk = this.#chunk;
    if (chunk) {
      const event = this.#nextIn(chunk);
      if (event) return event;
      this.#chunk = undefined;
    }
    if (!this.#owesHalfClose) return undefined;
    const lastLine = this.#editor.finish();
    this.#owesHalfClose = lastLine !== undefined;
    return lastLine ?? { type: 'half-close' };
  }

  #nextIn(chunk: Buffer): TelnetEvent | undefined {
    while (this.#offset < chunk.length) {
      const text = this.#expecting === 'data' ? this.#editor.wholeLine(chunk, this.#offset) : undefined;
      if (text !== undefined) {
        this.#offset += text.length + 1;
        return { type: 'line', text };
      }
      const event = this.#step(chunk[this.#offset++] as number);
      if (event) return event;
    }
    return undefined;
  }

  #step(byte: number): TelnetEvent | undefined {
    switch (this.#expecting) {
      case 'data':
        return byte === code.IAC ? this.#expect('command') : this.#editor.press(byte);
      case 'command':
        return this.#command(byte);
      case 'option':
        this.#expecting = 'data';
        return { type: 'negotiation', verb: this.#verb, option: byte };
      case 'sub-option':
        this.#subOption = byte === code.IAC ? NO_OPTION : byte;
        return this.#expect(byte === code.IAC ? 'payload-command' : 'payload');
      case 'payload':
        return byte === code.IAC ? this.#expect('payload-command') : this.#collect(byte);
      case 'payload-command':
        return byte === code.IAC ? this.#collect(byte) : this.#endSubnegotiation(byte);
    }
  }

  #expect(expecting: Expecting): undefined {
    this.#expecting = expecting;
  }

  #command(byte: number): TelnetEvent | undefined {
    this.#expecting = 'data';
    switch (byte) {
      case code.IAC:
        return this.#editor.press(byte);
      case code.DO:
      case code.DONT:
      case code.WILL:
      case code.WONT:
        this.#verb = byte;
        return this.#expect('option');
      case code.SB:
        return this.#expect('sub-option');
      case code.ARE_YOU_THERE:
        return { type: 'are-you-there' };
      default: {
        const key = KEYS.get(byte);
        return key === undefined ? undefined : this.#editor.press(key);
      }
    }
  }

  #collect(byte: number): TelnetEvent | undefined {
    this.#expecting = 'payload';
    // Past the limit, its end may never come, so the end of a line will do.
    if (this.#payload.hasOverflowed && isLineEnd(byte)) {
      this.#editor.discardLine(byte);
      return this.abandonSubnegotiation();
    }
    if (this.#payload.hasOverflowed) return undefined;
    this.#payload.push(byte);
    return this.#payload.hasOverflowed ? { type: 'overlong-subnegotiation' } : undefined;
  }

  /** Any command but SE abandons the payload, and is obeyed. */
  #endSubnegotiation(command: number): TelnetEvent | undefined {
    const payload = this.#payload.take();
    if (command !== code.SE) return this.#command(command);
    this.#expecting = 'data';
    const option = this.#subOption;
    return payload && option !== NO_OPTION ? { type: 'subnegotiation', option, payload } : undefined;
  }
}
