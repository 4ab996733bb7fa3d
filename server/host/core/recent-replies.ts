// The words of each token's latest replies, for a client whose line dropped before they came. They are never stored.
import type { TextKind } from '../../protocol/messages.ts';
import type { TokenProgress } from '../../store/tokens.ts';

interface Words {
  readonly text: string;
  readonly kind: TextKind;
}

/** The newest first. */
type Replies = (Words & { readonly seq: number })[];

/** For each token. The newest is kept however long it is. */
const MOST_REPLIES = 32;
const MOST_CHARACTERS = 4096;
const MOST_TOKENS_AWAY = 2000;

export class RecentReplies {
  readonly #inUse = new WeakMap<TokenProgress, Replies>();
  /** By the token's id, as a phone may be away for longer than its player stays in memory. The longest away first. */
  readonly #away = new Map<number, Replies>();

  add(token: TokenProgress, seq: number, { text, kind }: Words): void {
    const replies = this.#of(token);
    replies.unshift({ seq, text, kind });
    let characters = 0;
    const surplus = replies.findIndex((reply, index) => {
      characters += reply.text.length;
      return index === MOST_REPLIES || (index > 0 && characters > MOST_CHARACTERS);
    });
    if (surplus > 0) replies.length = surplus;
  }

  /** The last that was added for it, as an earlier one was unfinished or undone. */
  find(token: TokenProgress, seq: number): Words | undefined {
    return this.#of(token).find((reply) => reply.seq === seq);
  }

  /** For when its connection closes. */
  setAside(token: TokenProgress): void {
    this.#away.set(token.id, this.#of(token));
    const [longestAway = token.id] = this.#away.keys();
    if (this.#away.size > MOST_TOKENS_AWAY) this.#away.delete(longestAway);
  }

  #of(token: TokenProgress): Replies {
    const known = this.#inUse.get(token);
    if (known) return known;
    // The store may give a new token the id of one that has gone.
    const replies = (token.lastSeq > 0 && this.#away.get(token.id)) || [];
    this.#away.delete(token.id);
    this.#inUse.set(token, replies);
    return replies;
  }
}
