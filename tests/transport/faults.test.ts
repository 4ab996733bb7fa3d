// Faults that are known from other MUD servers, tried through real sockets. Those of the codec alone are in telnet/.

import { expect, test } from 'vitest';
import { startListening } from '../support/listening.ts';
import { startServer } from '../support/server.ts';
import { gmcpIn, RawClient, utf8 } from './support/clients.ts';
import { until } from './support/stand-in.ts';
import { PROMPT, WORLDS } from './support/worlds.ts';

const served = (...args: string[]) => startServer({ worlds: WORLDS, args });
const listening = () => startListening({ worlds: WORLDS });
const names = (things) => things.map(({ name }) => name);

async function playing(server, name: string) {
  const client = new RawClient(server.telnetPort);
  client.send(`create ${name} password1\r\njoin mill\r\n`);
  await client.take(PROMPT);
  return client;
}

test('a paste of 2,000 lines runs in order, through a queue of 50, while others are served', async () => {
  const server = await served('--no-rate-limits', '--max-queued-lines', '50');
  const ana = await playing(server, 'Ana');
  const bo = await server.guest('Bo');
  const numbers = Array.from({ length: 2000 }, (_, index) => String(index));
  ana.send(`n\ns\n${numbers.map((number) => `say ${number}\n`).join('')}`);
  expect((await bo.send('worlds')).ok).toBe(true);
  const heard = await ana.take('"1999"');
  expect(heard).toMatch(/You go north[^"]*You go south/);
  expect(heard.match(/(?<=")\d+(?=")/g)).toEqual(numbers);
});

test('a wrong password and then a corrected one are both hidden, and every prompt is marked', async () => {
  const server = await listening();
  await (await server.connect()).do('create Ana password1');
  const ana = new RawClient(server.telnetPort);
  await ana.exchange('\xff\xfd\x19');
  const answer = (line: string) => {
    ana.send(`${utf8(line)}\r\n`);
    return ana.take('\xff\xef');
  };
  expect(await answer('Ana')).toContain('\xff\xfb\x01Password: \xff\xef');
  expect(await answer('password2')).toBe('\r\nThat is not the password for Ana.\r\nPassword: \xff\xef');
  expect(await answer('passé\x7fwo\x08ord1')).toContain('\xff\xfc\x01Lobby> \xff\xef');
});

test('chat arrives with its characters whole and no control codes, in text and in GMCP that began late', async () => {
  const server = await listening();
  const [ana, bo] = [await playing(server, 'Ana'), await playing(server, 'Bo')];
  expect(gmcpIn(await bo.exchange('\xff\xfd\xc9')).map(([name]) => name)).toContain('Room.Info');
  await ana.exchange('say a\x1b[2Jb\xc2\x9b1Ac\x07\xe2\x80\xae \xf0\x9f');
  ana.send('\x90\x89\r\n');
  const heard = await bo.take(PROMPT);
  const text = 'Ana says, "abc 🐉"';
  expect(gmcpIn(heard)).toEqual([['Comm.Channel.Text', { channel: 'say', talker: 'Ana', text }]]);
  expect(heard.split('\xff\xf0')[1]).toBe(`\r\n${utf8(text)}\r\n${PROMPT}`);
});

test('a web page cannot make an account through the telnet port', async () => {
  const server = await listening();
  const page = new RawClient(server.telnetPort);
  page.send('POST / HTTP/1.1\r\nHost: localhost\r\n\r\ncreate eve password1\r\n');
  await until(() => page.isClosed);
  expect((await (await server.connect()).send('connect eve password1')).text).toContain('no account');
});

test('signing in by telnet and WebSocket at once makes one player, with one lamp', async () => {
  const server = await served();
  await (await server.connect()).do('create Ana password1', 'join mill', 'get lamp');
  const [byTelnet, byWeb] = [await server.telnet(), await server.connect()];
  byTelnet.write('connect Ana password1\r\ndrop lamp\r\n');
  const sent = Promise.allSettled([byWeb.send('connect Ana password1'), byWeb.send('drop lamp')]);
  await Promise.all([sent, Promise.race([byTelnet.closed, byWeb.closed])]);
  const bo = await server.guest('Bo', 'join mill');
  await expect.poll(() => names(bo.state.room.items)).toEqual(['lamp']);
  expect(names(bo.state.room.players)).toEqual(['Ana']);
});

test.each([
  ['give lamp to Bo', [[], ['lamp'], []]],
  ['drop lamp', [[], [], ['lamp']]],
])('a crash just after "%s" leaves one lamp', async (command, places) => {
  const server = await served();
  const players = [await server.guest('Ana', 'join mill', 'get lamp'), await server.guest('Bo', 'join mill')];
  await players[0].do(command);
  await server.restart('SIGKILL');
  const [ana, bo] = await Promise.all(players.map(async ({ token }) => (await server.connect()).resume(token)));
  expect([ana.state.inventory, bo.state.inventory, bo.state.room.items].map(names)).toEqual(places);
});

test('case never makes a second account, even in a race', async () => {
  const server = await listening();
  const create = async (name: string) => (await (await server.connect()).send(`create ${name} password1`)).ok;
  expect([await create('mira'), await create('MIRA')]).toEqual([true, false]);
  expect((await Promise.all([create('Tor'), create('tor')])).sort()).toEqual([false, true]);
});

test('an odd line at each prompt is asked for again', async () => {
  const server = await served();
  await (await server.connect()).do('create Ana password1');
  for (const lead of [[], ['Ana'], ['Cy'], ['Cy', 'password1']]) {
    for (const odd of ['', '   ', '__proto__', 'a/b']) {
      const client = await server.connect();
      await client.do(...lead);
      expect((await client.send(odd)).prompt).toMatch(/^Name: $|password/i);
    }
  }
  expect(server.output.stderr).not.toMatch(/fail|password1/);
});

test('a client that stops reading is disconnected, and the speaker goes on', async () => {
  const server = await served('--no-rate-limits');
  const slow = await playing(server, 'Slow');
  const ana = await server.guest('Ana', 'join mill');
  slow.socket.pause();
  const shout = () => ana.send(`say ${'x'.repeat(4000)}`);
  for (let lines = 0; lines < 100_000 && !server.output.stderr.includes('unsent output'); lines += 50) {
    await Promise.all(Array.from({ length: 50 }, shout));
  }
  slow.socket.resume();
  await until(() => slow.isClosed);
  expect((await shout()).ok).toBe(true);
});

test('Ctrl-D is answered, and the connection stays open', async () => {
  const ana = await playing(await listening(), 'Ana');
  ana.send('\x04');
  expect(await ana.take(PROMPT)).toContain("Use 'quit' to exit.");
});
