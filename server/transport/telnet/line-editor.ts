// Makes lines of the bytes that a player types, applying the keys that a client in character mode passes on.
import type { Input } from '../../host/contract/peer.ts';
import { CappedBytes } from './capped-bytes.ts';

export type Typed = Input | { readonly type: 'interrupt' };

export const KEY = { ctrlC: 0x03, ctrlD: 0x04, backspace: 0x08, ctrlU: 0x15, delete: 0x7f } as const;

const NUL = 0x00;
const LF = 0x0a;
const CR = 0x0d;

export const isLineEnd = (byte = NUL): boolean => byte === CR || byte === LF;
const isPrintableAscii = (byte = NUL): boolean => byte >= 0x20 && byte < 0x7f;
const continuesCharacter = (byte = NUL): boolean => (byte & 0xc0) === 0x80;

export class LineEditor {
  readonly #maxLineBytes: number;
  readonly #line: CappedBytes;
  #isAfterReturn = false;

  constructor(maxLineBytes: number) {
    this.#maxLineBytes = maxLineBytes;
    this.#line = new CappedBytes(maxLineBytes);
  }

  /** The usual case, without copying: a whole line of plain ASCII. It uses the text's length in bytes, and one more. */
  wholeLine(chunk: Buffer, start: number): string | undefined {
    if (!this.#line.isEmpty) return undefined;
    let end = start;
    while (isPrintableAscii(chunk[end])) end++;
    const ending = chunk[end];
    if (end === start || end - start > this.#maxLineBytes || !isLineEnd(ending)) return undefined;
    this.#isAfterReturn = ending === CR;
    return chunk.toString('latin1', start, end);
  }

  press(byte: number): Typed | undefined {
    const wasAfterReturn = this.#isAfterReturn;
    this.#isAfterReturn = byte === CR;
    switch (byte) {
      case CR:
        return this.#takeLine();
      case LF:
        return wasAfterReturn ? undefined : this.#takeLine();
      case NUL:
        return undefined;
      case KEY.ctrlC:
        this.#line.clear();
        return { type: 'interrupt' };
      case KEY.ctrlD:
        return this.#line.isEmpty ? { type: 'end-of-file' } : undefined;
      case KEY.ctrlU:
        this.#line.clear();
        return undefined;
      case KEY.backspace:
      case KEY.delete:
        while (continuesCharacter(this.#line.pop()));
        return undefined;
      default:
        this.#line.push(byte);
        return undefined;
    }
  }

  /** For a line whose end was typed, but whose middle is lost. */
  discardLine(ending: number): void {
    this.#line.clear();
    this.#isAfterReturn = ending === CR;
  }

  /** A last line that has no line end. */
  finish(): Input | undefined {
    return this.#line.isEmpty ? undefined : this.#takeLine();
  }

  #takeLine(): Input {
    const bytes = this.#line.take();
    return bytes ? { type: 'line', text: bytes.toString() } : { type: 'overlong' };
  }
}
