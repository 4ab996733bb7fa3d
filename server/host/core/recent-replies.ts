// The words of each token's latest replies, for a client whose line dropped before they came. They are never stored.
import { LRUCache } from 'lru-cache';
import type { TextKind } from '../../protocol/messages.ts';
import type { TokenProgress } from '../../store/tokens.ts';

interface SentReply {
  readonly seq: number;
  readonly text: string;
  readonly kind: TextKind;
}

// The limits for each token. The newest reply is kept however long it is.
const MOST_REPLIES = 32;
const MOST_BYTES = 16_384;
/** A line that still brings a command this long after a reply was sent has delivered that reply. */
const DELIVERY_MS = 5000;
const MOST_TOKENS_AWAY = 2000;

const KINDS: Readonly<Record<TextKind, number>> = { story: 0, news: 1, chat: 2, notice: 3 };
/** Where each part of a record begins. */
const AT = { size: 0, kind: 4, seq: 5, uptimeMs: 13, text: 21 };

/**
 * One token's replies, as records end to end in a buffer, the oldest first. As objects they would live just long enough
 * to reach the old generation, where they made a third of the garbage that a crowd's full collections had to clear.
 */
class ReplyLog {
  #bytes = Buffer.alloc(0);
  #start = 0;
  #end = 0;
  #count = 0;

  add({ seq, text, kind }: SentReply, uptimeMs: number): void {
    const size = AT.text + Buffer.byteLength(text);
    this.#dropOldest(size, uptimeMs);
    if (this.#end + size > this.#bytes.length) this.#makeRoom(size);
    const [bytes, start] = [this.#bytes, this.#end];
    bytes.writeUInt32LE(size, start + AT.size);
    bytes.writeUInt8(KINDS[kind], start + AT.kind);
    bytes.writeDoubleLE(seq, start + AT.seq);
    bytes.writeDoubleLE(uptimeMs, start + AT.uptimeMs);
    bytes.write(text, start + AT.text);
    this.#end += size;
    this.#count++;
  }

  findLast(seq: number): SentReply | undefined {
    const bytes = this.#bytes;
    let found: SentReply | undefined;
    for (let start = this.#start; start < this.#end; start = this.#after(start)) {
      if (bytes.readDoubleLE(start + AT.seq) !== seq) continue;
      const kind = Object.keys(KINDS)[bytes.readUInt8(start + AT.kind)] as TextKind;
      found = { seq, kind, text: bytes.toString('utf8', start + AT.text, this.#after(start)) };
    }
    return found;
  }

  #after(start: number): number {
    return start + this.#bytes.readUInt32LE(start + AT.size);
  }

  /** Drops the replies that must have arrived, and those that one more of this size would put past a limit. */
  #dropOldest(size: number, uptimeMs: number): void {
    for (; this.#count > 0; this.#start = this.#after(this.#start), this.#count--) {
      const fits = this.#count < MOST_REPLIES && this.#end - this.#start + size <= MOST_BYTES;
      if (fits && uptimeMs - this.#bytes.readDoubleLE(this.#start + AT.uptimeMs) < DELIVERY_MS) return;
    }
  }

  /** Moves the records to the start of the buffer, or of a new one if this is too small or far too large. */
  #makeRoom(size: number): void {
    const bytes = this.#bytes;
    const needed = this.#end - this.#start + size;
    if (needed * 1.2 > bytes.length || bytes.length > 2 * MOST_BYTES)
      this.#bytes = Buffer.alloc(Math.ceil(needed * 1.5));
    this.#end = bytes.copy(this.#bytes, 0, this.#start, this.#end);
    this.#start = 0;
  }
}

export class RecentReplies {
  readonly #inUse = new WeakMap<TokenProgress, ReplyLog>();
  /** The replies of closed connections, by token id, as a phone may come back after its player has left memory. */
  readonly #away = new LRUCache<number, ReplyLog>({ max: MOST_TOKENS_AWAY });

  add(token: TokenProgress, reply: SentReply, uptimeMs: number): void {
    this.#of(token).add(reply, uptimeMs);
  }

  /** The latest reply to a command, as any earlier one was unfinished or undone. */
  find(token: TokenProgress, seq: number): SentReply | undefined {
    return this.#of(token).findLast(seq);
  }

  /** Keeps a token's replies when its connection closes. */
  setAside(token: TokenProgress): void {
    this.#away.set(token.id, this.#of(token));
  }

  #of(token: TokenProgress): ReplyLog {
    const known = this.#inUse.get(token);
    if (known) return known;
    const log = this.#away.get(token.id) ?? new ReplyLog();
    this.#away.delete(token.id);
    this.#inUse.set(token, log);
    return log;
  }
}
