// Starts a Session in a real browser, with its WebSocket, its address and its word of the network and of other tabs.

import { SUBPROTOCOL } from '../../server/protocol/messages.ts';
import type { Socket, SocketListener } from '../../server/protocol/reconnecting-socket.ts';
import { returnToPage } from './api.ts';
import { Session } from './session.ts';

/** What a link to the page may ask for, as in `?join=CODE`. Each is also the command that does it. */
const LINK_WORDS = ['join', 'new'] as const;

export const isInvited = (): boolean => new URLSearchParams(location.search).has('join');

function dial(listener: SocketListener): Socket {
  const address = new URL('ws?map=1&pages=1&blocks=1', location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  const socket = new WebSocket(address, SUBPROTOCOL);
  socket.onmessage = ({ data }) => listener.message(JSON.parse(data));
  socket.onclose = ({ code }) => listener.closed(code);
  return { send: (message) => socket.send(JSON.stringify(message)), close: () => socket.close() };
}

function followLink(session: Session): void {
  if (returnToPage()) return;
  const query = new URLSearchParams(location.search);
  const word = LINK_WORDS.find((name) => query.has(name));
  if (!word) return;
  const target = query.get(word)?.trim() ?? '';
  history.replaceState(history.state, '', location.pathname);
  // Anyone can write a link, so it must not be able to carry a second command.
  if (!/^(?:[\p{L}\p{M}\p{N}-]+\/[\p{L}\p{M}\p{N}._@-]+|[\p{L}\p{M}\p{N}_-]+)$/u.test(target))
    session.alert('That invitation is damaged. Ask for another.');
  else if (target !== session.view.state?.game) void session.commands.travel(`/${word} ${target}`);
}

export function startSession(): Session {
  const session = new Session({ dial }, () => followLink(session));
  addEventListener('focus', () => session.refreshAccount());
  addEventListener('online', () => session.link.check());
  addEventListener('offline', () => session.link.drop());
  addEventListener('storage', () => session.followOtherTabs());
  addEventListener('pagehide', () => session.keepTranscript());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? session.keepTranscript() : session.link.check(),
  );
  session.resume();
  return session;
}
