// The messages that the host sends unasked.

import type { RichText } from '../../protocol/blocks.ts';
import { flattened } from '../../protocol/blocks.ts';
import type { News, TextKind } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import { SERVER_MARK } from '../security/impostors.ts';

/** A message from the server itself. Its mark is genuine only at the start: see `withoutImpostors`. */
export function notice(text: string): News {
  return { type: 'event', kind: 'notice', text: `${SERVER_MARK} ${text}\n` };
}

export function news(richText: RichText, kind: TextKind = 'news'): News {
  return typeof richText === 'string'
    ? { type: 'event', kind, text: richText }
    : { type: 'event', kind, text: flattened(richText), blocks: richText };
}

/** Adds a State to a message. On Node 20, a spread would make a new hidden class each time, which is slow to free. */
export function withState(message: News, state: State | null): News {
  return Object.assign({}, message, { state });
}
