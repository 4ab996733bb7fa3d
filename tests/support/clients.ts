// Clients for tests. Every wait is for something that the server sends.
import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import WebSocket from 'ws';

export const PATIENCE_MS = 120_000;

/** Waits until `find` gives something, trying again at each change. */
async function waitFor(changes, find, describe) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (;;) {
    const found = find();
    if (found !== undefined) return found;
    if (changes.isClosed) throw new Error(`Closed while waiting for ${describe()}`);
    await once(changes, 'change', { signal }).catch(() => {
      throw new Error(`Gave up waiting for ${describe()}`);
    });
  }
}

function changesOf(source) {
  const changes = new EventEmitter().setMaxListeners(0);
  source.on('error', () => {});
  const closed = new Promise((resolve) => {
    source.on('close', (code) => {
      changes.isClosed = true;
      changes.emit('change');
      resolve(code);
    });
  });
  return { changes, closed };
}

const patternOf = (wanted) => (typeof wanted === 'string' ? new RegExp(wanted.replace(/[^\w\s]/g, '\\$&')) : wanted);

export function webSocketClient(url, options = {}) {
  return protocolClient(new WebSocket(url, 'rushlight.v1', options));
}

/** A `rushlight.v1` client, over a WebSocket or anything like one. `closed` resolves to the close code. */
export async function protocolClient(socket) {
  const { changes, closed } = changesOf(socket);
  const replies = [];
  const events = [];
  let repliesAwaited = 0;
  let eventsHeard = 0;
  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    (message.type === 'reply' ? replies : events).push(message);
    if (message.state !== undefined) client.state = message.state;
    client.token = message.token ?? client.token;
    client.seq = Math.max(client.seq, message.lastSeq ?? 0);
    changes.emit('change');
  });
  const client = {
    socket,
    closed,
    events,
    seq: 0,
    token: undefined,
    state: null,
    /** Resolves to the frame's reply. Several may be in flight. */
    request(frame) {
      const index = repliesAwaited++;
      socket.send(JSON.stringify(frame));
      return waitFor(
        changes,
        () => replies[index],
        () => `the reply to ${JSON.stringify(frame)}`,
      );
    },
    send: (text, seq = ++client.seq) => client.request({ type: 'command', seq, text }),
    resume: (token) => client.request({ type: 'resume', token }),
    /** Sends each line in turn, fails if one is refused, and resolves to the last reply. */
    async do(...lines) {
      let reply;
      for (const line of lines) {
        reply = await client.send(line);
        if (!reply.ok) throw new Error(`"${line}" was refused: ${reply.text}`);
      }
      return reply;
    },
    /** The next event whose text matches, or that passes a test. Those before it are passed over. */
    hear(wanted) {
      const test =
        typeof wanted === 'function' ? wanted : (event) => patternOf(wanted).test(event.text ?? event.message);
      const find = () => {
        const index = events.findIndex((event, at) => at >= eventsHeard && test(event));
        if (index >= 0) eventsHeard = index + 1;
        return events[index];
      };
      return waitFor(
        changes,
        find,
        () => `${wanted} in ${JSON.stringify(events.slice(eventsHeard).map(({ text }) => text))}`,
      );
    },
    /** The text of all events not yet heard. A round trip comes first, so none that is due can still be on its way. */
    async drain() {
      await client.send('/who');
      const unheard = events.slice(eventsHeard);
      eventsHeard = events.length;
      return unheard.map(({ text }) => text).join('');
    },
    /** Drops the line without a goodbye. */
    drop() {
      socket.terminate();
      return closed;
    },
  };
  await client.hear('Welcome to ');
  return client;
}

export async function signInAsGuest(client, name, lines) {
  const { account } = await client.do(`guest ${name}`);
  await client.do(...lines);
  return Object.assign(client, { returnCode: account.returnCode });
}

/** A client over a pair of streams, such as a socket's or a telnet program's. It negotiates nothing. */
export function textClient(readable, writable, lineEnd = '\r\n') {
  const { changes, closed } = changesOf(readable);
  let bytes = Buffer.alloc(0);
  let read = 0;
  readable.on('data', (data) => {
    bytes = Buffer.concat([bytes, data]);
    changes.emit('change');
  });
  const client = {
    closed,
    get bytes() {
      return bytes;
    },
    /** All that has arrived, without negotiation or carriage returns. */
    get text() {
      return Buffer.from(bytes.toString('latin1').replace(/\xff[\xfb-\xfe].|\r/gs, ''), 'latin1').toString();
    },
    write: (data) => writable.write(data),
    /** The unread text, up to the end of the first match. */
    until(wanted) {
      const find = () => {
        const unread = client.text.slice(read);
        const match = patternOf(wanted).exec(unread);
        if (!match) return undefined;
        read += match.index + match[0].length;
        return unread.slice(0, match.index + match[0].length);
      };
      return waitFor(changes, find, () => `${wanted} in ${JSON.stringify(client.text.slice(read))}`);
    },
    /** Sends a line, and resolves to the text up to `expected`. */
    send(line, expected) {
      writable.write(line + lineEnd);
      return client.until(expected);
    },
  };
  return client;
}

export async function socketClient(port) {
  const socket = connect(port, '127.0.0.1');
  const client = Object.assign(textClient(socket, socket), { socket });
  await once(socket, 'connect');
  return client;
}

/** A raw socket to a telnet port, at the name prompt. */
export async function telnetClient(port) {
  const client = await socketClient(port);
  await client.until('Name: ');
  return client;
}
