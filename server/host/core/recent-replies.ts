// The words of each token's latest replies, for a client whose line dropped before they came. They are never stored.
import { LRUCache } from 'lru-cache';
import type { TextKind } from '../../protocol/messages.ts';
import type { TokenProgress } from '../../store/tokens.ts';

interface SentReply {
  readonly seq: number;
  readonly text: string;
  readonly kind: TextKind;
  readonly uptimeMs: number;
}

interface TokenReplies {
  /** The oldest first. */
  readonly replies: SentReply[];
  characters: number;
}

// The limits for each token. The newest reply is kept however long it is.
const MOST_REPLIES = 32;
const MOST_CHARACTERS = 16_384;
/** A line that still brings a command this long after a reply was sent has delivered that reply. */
const DELIVERY_MS = 5000;
const MOST_TOKENS_AWAY = 2000;

export class RecentReplies {
  readonly #inUse = new WeakMap<TokenProgress, TokenReplies>();
  /** The replies of closed connections, by token id, as a phone may come back after its player has left memory. */
  readonly #away = new LRUCache<number, TokenReplies>({ max: MOST_TOKENS_AWAY });

  add(token: TokenProgress, reply: SentReply): void {
    const kept = this.#of(token);
    const { replies } = kept;
    replies.push(reply);
    kept.characters += reply.text.length;
    for (let oldest = replies[0]; oldest && oldest !== reply; oldest = replies[0]) {
      const hasRoom = replies.length <= MOST_REPLIES && kept.characters <= MOST_CHARACTERS;
      if (hasRoom && reply.uptimeMs - oldest.uptimeMs < DELIVERY_MS) return;
      kept.characters -= oldest.text.length;
      replies.shift();
    }
  }

  /** The latest reply to a command, as any earlier one was unfinished or undone. */
  find(token: TokenProgress, seq: number): SentReply | undefined {
    return this.#of(token).replies.findLast((reply) => reply.seq === seq);
  }

  /** Keeps a token's replies when its connection closes. */
  setAside(token: TokenProgress): void {
    this.#away.set(token.id, this.#of(token));
  }

  #of(token: TokenProgress): TokenReplies {
    const known = this.#inUse.get(token);
    if (known) return known;
    const kept = this.#away.get(token.id) ?? { replies: [], characters: 0 };
    this.#away.delete(token.id);
    this.#inUse.set(token, kept);
    return kept;
  }
}
