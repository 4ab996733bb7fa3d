import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SUBPROTOCOL } from '../../../server/protocol/messages.ts';
import { openWebSocket, RawClient } from '../support/clients.ts';
import { GREETING, news, reply, standIn, until } from '../support/stand-in.ts';

const V1 = [SUBPROTOCOL];
const UPGRADE =
  'GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
  'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n';

async function opened(protocols: string[], { query = '', client = {}, ...options } = {}) {
  const server = await standIn(options);
  const url = `ws://127.0.0.1:${server.web.port}/ws${query}`;
  return { ...server, ...(await openWebSocket(url, protocols, client)), url, line: server.lines[0]! };
}

test('with no subprotocol, frames carry lines in and plain text out', async () => {
  const { socket, frames, line } = await opened([], { query: '?map=1' });
  expect(line.peer).toMatchObject({ resumable: false, wantsState: false, wantsMap: false, address: '127.0.0.1' });
  for (const frame of ['a', 'b\n', 'c\r\n\nd\re', '', Buffer.from('é')]) socket.send(frame);
  await expect.poll(() => line.texts).toEqual(['a', 'b', 'c', '', 'd', 'e', '', 'é']);
  line.peer.deliver([news('')]);
  line.peer.deliver([reply('One.\n'), reply('', { prompt: 'Password: ', secret: true })]);
  await expect
    .poll(() => frames)
    .toEqual(['Hello.\nName: ', 'One.\n> Your password will be visible as you type it.\nPassword: ']);
});

test('with rushlight.v1, each frame is one message', async () => {
  const { socket, frames, line } = await opened(['other', SUBPROTOCOL], { query: '?map=1' });
  expect(socket.protocol).toBe(SUBPROTOCOL);
  expect(line.peer).toMatchObject({ resumable: true, wantsState: true, wantsMap: true });
  socket.send('{"type":"resume","token":"t"}');
  socket.send('{"type":"command","seq":1,"text":"look","later":true}');
  const inputs = [
    { type: 'resume', token: 't' },
    { type: 'line', seq: 1, text: 'look' },
  ];
  await expect.poll(() => line.inputs).toEqual(inputs);
  line.peer.deliver([reply('A.\n'), news('B.\n')]);
  await expect.poll(() => frames.map((frame) => JSON.parse(frame))).toEqual([GREETING, reply('A.\n'), news('B.\n')]);
});

test('a frame arrives whole on either side of each length at which its header grows', async () => {
  const { frames, line } = await opened([]);
  const texts = [125, 126, 65_535, 65_536].flatMap((bytes) => ['x'.repeat(bytes), `${'x'.repeat(bytes - 6)}é🕯`]);
  await until(() => frames[0]);
  for (const text of texts) line.peer.deliver([reply(text, { prompt: '' })]);
  await expect.poll(() => frames.slice(1)).toEqual(texts);
});

test('a subprotocol that is not ours is never agreed to', async () => {
  await expect(opened(['other'])).rejects.toThrow('no subprotocol');
});

test.each([
  ['hunter22', 'one JSON object'],
  ['null', 'one JSON object'],
  [`${'['.repeat(8000)}${']'.repeat(8000)}`, 'one JSON object'],
  ['{"type":"__proto__"}', 'one JSON object'],
  ['{"type":"command","text":"hunter22"}', '"seq"'],
  ['{"type":"command","seq":1.5,"text":""}', '"seq"'],
  ['{"type":"command","seq":1e99,"text":""}', '"seq"'],
  ['{"type":"command","seq":1,"text":["hunter22"]}', '"text"'],
  ['{"type":"resume","token":7}', '"token"'],
  [Buffer.from('{"type":"resume","token":""}'), 'binary'],
])('a bad frame gets an error that does not quote it: %#', async (frame, words) => {
  const { socket, frames, line, logged } = await opened(V1);
  socket.send(frame);
  await until(() => frames[1]);
  expect(JSON.parse(frames[1]!)).toEqual({ type: 'error', message: expect.stringContaining(words) });
  expect([...frames, ...logged].join()).not.toContain('hunter22');
  expect(line.inputs).toEqual([]);
});

test('every random frame is either refused or passed on well formed, and the connection stays open', async () => {
  const { socket, frames, line } = await opened(V1);
  const nearMiss = fc.record(
    {
      type: fc.constantFrom('command', 'resume', 'reply'),
      seq: fc.oneof(fc.nat(), fc.jsonValue()),
      text: fc.oneof(fc.string(), fc.jsonValue()),
      token: fc.oneof(fc.string(), fc.jsonValue()),
    },
    { requiredKeys: ['type'] },
  );
  const json = nearMiss.map((value) => JSON.stringify(value));
  const sent = fc.sample(fc.oneof(json, fc.json(), fc.string(), fc.uint8Array()), { seed: 6455, numRuns: 1000 });
  for (const frame of sent) socket.send(frame);
  await expect.poll(() => frames.length - 1 + line.inputs.length).toBe(sent.length);
  expect(line.inputs.length).toBeGreaterThan(10);
  for (const input of line.inputs) {
    expect(input.text ?? input.token).toBeTypeOf('string');
    expect(Number.isSafeInteger(input.seq ?? 0)).toBe(true);
  }
});

test('random bytes in place of frames end only that connection', async () => {
  const { web, lines, line, socket } = await opened([]);
  for (const bytes of fc.sample(fc.uint8Array({ minLength: 50 }), { seed: 6456, numRuns: 30 })) {
    const client = new RawClient(web.port);
    client.send(UPGRADE);
    await client.take('Name: ');
    client.socket.end(bytes);
    await until(() => lines.at(-1)!.hangUps);
  }
  socket.send('look');
  await expect.poll(() => line.texts).toEqual(['look']);
});

test('a message past the limit closes the connection, and names the limit', async () => {
  const { socket, closed, line } = await opened([]);
  socket.send('x'.repeat(16_384));
  socket.send('x'.repeat(16_385));
  expect(await closed).toEqual([1009, expect.stringContaining('16384 bytes')]);
  expect(line.inputs).toHaveLength(1);
});

test('reading stops mid-frame when the queue is full, and goes on in order', async () => {
  const { socket, line, url } = await opened([]);
  const numbers = Array.from({ length: 3000 }, (_, index) => String(index));
  line.room = 10;
  socket.send(numbers.slice(0, 1000).join('\n'));
  for (const number of numbers.slice(1000)) socket.send(number);
  await until(() => line.inputs.length);
  await openWebSocket(url);
  expect(line.inputs).toHaveLength(10);
  line.room = Number.POSITIVE_INFINITY;
  line.peer.resumeReading();
  await expect.poll(() => line.texts).toEqual(numbers);
});

test.each([
  ['quit', 1000],
  ['shutdown', 1001],
  ['replaced', 4001],
  ['removed', 4002],
  ['limit', 4003],
] as const)('%s closes with %i, after the last words', async (farewell, code) => {
  const { frames, closed, line } = await opened(V1);
  line.peer.deliver([news('Bye.\n')]);
  line.peer.close(farewell);
  expect(await closed).toEqual([code, farewell]);
  expect(frames.at(-1)).toContain('Bye.');
  await expect.poll(() => line.hangUps).toBe(1);
});

test('a reader that falls behind is disconnected', async () => {
  const { socket, line, logged } = await opened(V1, { limits: { maxUnsentBytes: 100_000 } });
  socket.pause();
  for (let sent = 0; sent < 2000; sent++) line.peer.deliver([news('x'.repeat(10_000))]);
  await expect.poll(() => line.hangUps).toBe(1);
  expect(logged).toEqual([expect.stringContaining('unsent output')]);
});

test('pings are answered, except while the answers would only pile up', async () => {
  const { socket, frames, line } = await opened([], { limits: { maxUnsentBytes: 50_000_000 } });
  socket.pause();
  line.peer.deliver([news('x'.repeat(20_000_000))]);
  socket.ping('unread');
  socket.send('look');
  await until(() => line.inputs.length);
  const pong = once(socket, 'pong');
  socket.resume();
  await until(() => frames[1] !== undefined);
  socket.ping('read');
  expect(String(await pong)).toBe('read');
});

test('a link that answers no ping is cleared, and one that answers is kept', async () => {
  const { socket, line, lines, url } = await opened(V1, { limits: { keepAliveSeconds: 0.5 } });
  await openWebSocket(url, V1, { autoPong: false });
  await until(() => lines[1]!.hangUps);
  await once(socket, 'ping');
  expect(line.hangUps).toBe(0);
});

test.each([
  ['http://game.local:4001', 'game.local:4001', {}, true],
  ['https://game.local', 'GAME.local:443', {}, true],
  ['http://game.local:8080', 'game.local:4001', {}, false],
  ['http://game.local.evil.test', 'game.local', {}, false],
  ['null', 'game.local', {}, false],
  ['file://', 'game.local', {}, false],
  ['https://friend.test', 'game.local', { allowedOrigins: ['https://friend.test/'] }, true],
  ['http://friend.test', 'game.local', { allowedOrigins: ['https://friend.test'] }, false],
  ['https://any.test', 'game.local', { allowedOrigins: ['*'] }, true],
  ['https://game.local', 'inner:4001', { publicUrl: 'https://game.local/play' }, true],
])('Origin %s with Host %s and %j is let in: %s', async (origin, host, options, isAllowed) => {
  const outcome = await opened(V1, { ...options, client: { origin, headers: { host } } }).then(() => 'open', String);
  expect(outcome).toMatch(isAllowed ? 'open' : '403');
});

test('an allowed origin that is not one is refused at the start', async () => {
  await expect(standIn({ allowedOrigins: ['friend.test:80'] })).rejects.toThrow('"friend.test:80" is not an origin');
});

test.each([
  [undefined, '192.0.2.7', '127.0.0.1'],
  [true, '192.0.2.66, 192.0.2.7', '192.0.2.7'],
  ['loopback,192.0.2.7', '192.0.2.66, 192.0.2.7', '192.0.2.66'],
  ['192.0.2.7', '192.0.2.66', '127.0.0.1'],
  [true, '2001:db8:1:2:3:4:5:6', '2001:db8:1:2::'],
  [true, '192.0.2.7:50123', '192.0.2.7'],
  [true, '[2001:db8:1:2:3:4:5:6]:50123', '2001:db8:1:2::'],
  [true, '[2001:db8:1:2::6]', '2001:db8:1:2::'],
  ['loopback,192.0.2.7', '192.0.2.66:50123, 192.0.2.7:443', '192.0.2.66'],
])('with trustProxy %s, a caller forwarded for %s counts as %s', async (trustProxy, forwarded, address) => {
  const { line } = await opened(V1, { trustProxy, client: { headers: { 'x-forwarded-for': forwarded } } });
  expect(line.peer.address).toBe(address);
});

test('closing the listener waits for neither a silent WebSocket nor half a request', async () => {
  const { web, lines } = await standIn();
  new RawClient(web.port).send('GET / HT');
  const silent = new RawClient(web.port);
  silent.send(UPGRADE);
  await silent.take('Name: ');
  await web.close();
  expect(lines[0]!.hangUps).toBe(1);
});
