// The messages that the host sends unasked.

import type { RichText } from '../../protocol/blocks.ts';
import { flattened } from '../../protocol/blocks.ts';
import type { News, TextKind } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import { SERVER_MARK } from '../security/impostors.ts';

/** Only the start of a notice keeps its mark: see `withoutImpostors`. */
export function notice(text: string): News {
  return { type: 'event', kind: 'notice', text: `${SERVER_MARK} ${text}\n` };
}

export function news(richText: RichText, kind: TextKind = 'news'): News {
  return typeof richText === 'string'
    ? { type: 'event', kind, text: richText }
    : { type: 'event', kind, text: flattened(richText), blocks: richText };
}

/** Not a spread: on Node 20, one that gains a key makes a hidden class each time, which only a full collection frees. */
export function withState(message: News, state: State | null): News {
  return Object.assign({}, message, { state });
}
