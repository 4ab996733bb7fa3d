// The messages that the host sends unasked.
import type { News } from '../protocol/messages.ts';

/** Chat always opens with its speaker's name or with "* ", so no player can begin a line this way. */
export function notice(text: string): News {
  return { type: 'event', kind: 'notice', text: `[Server] ${text}\n` };
}

export function news(text: string): News {
  return { type: 'event', kind: 'news', text };
}
