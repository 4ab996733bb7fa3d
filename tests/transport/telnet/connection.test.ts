import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { listenTelnet } from '../../../server/transport/telnet/listener.ts';
import { RawClient } from '../support/clients.ts';
import { news, reply, standIn, until } from '../support/stand-in.ts';

async function greeted(limits = {}) {
  const server = await standIn({ limits });
  const client = new RawClient(server.telnet.port);
  await client.take('Name: ');
  return { ...server, client, line: server.lines[0]! };
}

test('a paste stops mid-chunk when the queue is full, others are still served, and it goes on in order', async () => {
  const { client, line, lines, telnet } = await greeted();
  const pasted = Array.from({ length: 20_000 }, (_, index) => `say ${index}`);
  line.room = 1000;
  client.socket.end(pasted.join('\n'));
  await until(() => line.inputs.length >= 1000);
  new RawClient(telnet.port).send('look\n');
  await until(() => lines[1]?.inputs.length);
  expect(line.inputs).toHaveLength(1000);

  line.room = Number.POSITIVE_INFINITY;
  line.peer.resumeReading();
  await until(() => line.inputs.at(-1)?.type === 'half-close');
  expect(line.texts).toEqual([...pasted, '<half-close>']);
});

test('a client that has shut its half still gets its replies', async () => {
  const { client, line } = await greeted();
  client.socket.end('look\n');
  await expect.poll(() => line.texts).toEqual(['look', '<half-close>']);
  line.peer.deliver([reply('Seen.\n')]);
  line.peer.close('quit');
  expect(await client.take('> ')).toBe('Seen.\r\n> ');
  await expect.poll(() => line.hangUps).toBe(1);
});

test.each([
  ['negotiation', '\xff\xfe\x63'.repeat(20_000)],
  ['bytes that make no event', 'x\x15'.repeat(500_000)],
])('a flood of %s takes many turns of the event loop, so that others have theirs', async (_name, flood) => {
  const { client, line } = await greeted();
  client.send(`${flood}look\n`);
  let turns = 0;
  for (; line.inputs.length === 0; turns++) await new Promise(setImmediate);
  expect(turns).toBeGreaterThan(200);
});

test('a huge line and a huge subnegotiation are discarded whole, and the limit is named', async () => {
  const { client, line } = await greeted();
  const megabyte = 'x'.repeat(2 ** 20);
  client.send(`\xff\xfa\xc9${megabyte}\xff\xf0look\r\n${megabyte}\r\nlook\r\n`);
  await expect.poll(() => line.texts).toEqual(['look', '<overlong>', 'look']);
  expect((await client.exchange()).match(/limit of 8192 bytes/g)).toHaveLength(1);
});

test('a subnegotiation that never ends is given up, the player is told, and their next line is heard', async () => {
  const openings = ['\xff\xfa\x18\x00', '\xff\xfa\xc9Core.Hello {', '\xff\xfa\x1f\x00', '\xff\xfa'];
  const tries = openings.map(async (opening) => {
    const { client, line } = await greeted();
    client.send(`${opening}lost\r\n`);
    expect(await client.take('is lost.')).toContain('did not end it');
    client.send('look\r\n');
    await expect.poll(() => line.texts).toEqual(['look']);
  });
  await Promise.all(tries);
});

test.each(['POST / HTTP/1.1', 'OPTIONS /x?y=z HTTP/1.0', 'PRI * HTTP/2.0', `POST /${'x'.repeat(5000)} HTTP/1.1`])(
  'a browser that is pointed at the port gets no line through: %#',
  async (request) => {
    const { client, line, logged } = await greeted();
    client.send(`${request}\r\nHost: localhost\r\n\r\ncreate eve password1\r\n`);
    await until(() => client.isClosed && line.hangUps === 1);
    expect(line.inputs.filter(({ type }) => type === 'line')).toEqual([]);
    expect(logged.join()).toContain('HTTP');
    expect(logged.join()).not.toMatch(/password1|y=z/);
  },
);

test('a player may still talk about HTTP', async () => {
  const { client, line } = await greeted();
  client.send('guest\nGET / HTTP/1.1\n');
  await expect.poll(() => line.texts).toEqual(['guest', 'GET / HTTP/1.1']);
});

test('a reader that falls behind is disconnected', async () => {
  const { client, line, logged } = await greeted({ maxUnsentBytes: 100_000 });
  client.socket.pause();
  for (let sent = 0; sent < 2000; sent++) line.peer.deliver([news(`${'x'.repeat(10_000)}\n`)]);
  await expect.poll(() => line.hangUps).toBe(1);
  expect(logged).toEqual([expect.stringContaining('unsent output')]);
});

test('a client that asks and does not read the answers is not read either, until it does', async () => {
  const { client, line, lines, telnet } = await greeted({ maxUnsentBytes: 50_000_000 });
  client.socket.pause();
  line.peer.deliver([reply('x'.repeat(20_000_000))]);
  client.send(`${'\xff\xfd\x63'.repeat(100)}look\n`);
  new RawClient(telnet.port).send(`${'\xff\xfd\x63'.repeat(1000)}look\n`);
  await until(() => lines[1]?.inputs.length);
  expect(line.texts).toEqual([]);
  client.socket.resume();
  await expect.poll(() => line.texts).toEqual(['look']);
});

test('one reply that is larger than the cap still reaches a client that reads', async () => {
  const { client, line } = await greeted({ maxUnsentBytes: 1000 });
  line.peer.deliver([reply('x'.repeat(5_000_000))]);
  expect(await client.take('> ')).toHaveLength(5_000_002);
});

test('the host hears once of a reset, and may go on delivering', async () => {
  const { client, line, telnet } = await greeted();
  client.socket.resetAndDestroy();
  await until(() => line.hangUps);
  line.peer.deliver([news('Anyone?\n')]);
  line.peer.close('shutdown');
  await telnet.close();
  expect(line.hangUps).toBe(1);
});

test('closing the listener does not wait for a client that will not hang up', async () => {
  const { telnet, lines } = await standIn();
  await new RawClient(connect({ host: '127.0.0.1', port: telnet.port, allowHalfOpen: true })).take('Name: ');
  await telnet.close();
  expect(lines[0]!.hangUps).toBe(1);
});

test('a port that is taken is refused with its cause', async () => {
  const { telnet, host, options } = await standIn();
  await expect(listenTelnet(host, { ...options, port: telnet.port })).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
});
