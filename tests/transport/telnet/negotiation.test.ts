import { constants, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gmcp, gmcpIn, RawClient, utf8 } from '../support/clients.ts';
import { news, reply, standIn, until, YARD } from '../support/stand-in.ts';

const OFFERS = '\xff\xfd\x1f\xff\xfb\x19\xff\xfb\x2a\xff\xfb\xc9\xff\xfb\x46\xff\xfb\x56';
const ASK_FOR_TYPE = '\xff\xfa\x18\x01\xff\xf0';
const START_OF_ZLIB = '\xff\xfa\x56\xff\xf0';
const [HIDE, SHOW, GA, EOR] = ['\xff\xfb\x01', '\xff\xfc\x01', '\xff\xf9', '\xff\xef'];
const terminalTypes = (...types: string[]) => types.map((type) => `\xff\xfa\x18\x00${type}\xff\xf0`).join('');
const password = (text = '') => reply(text, { prompt: 'Password: ', secret: true });

async function greeted() {
  const { telnet, lines } = await standIn();
  const client = new RawClient(telnet.port);
  await client.take('Name: ');
  return { client, line: lines[0]!, peer: lines[0]!.peer };
}

async function negotiated(bytes = '') {
  const parts = await greeted();
  await parts.client.exchange(bytes);
  return parts;
}

test('a client that negotiates nothing gets one probe, the exact text, and a warning about passwords', async () => {
  const { client, peer } = await greeted();
  const long = 'é '.repeat(200);
  peer.deliver([password(), password('Again.\n'), reply(`> Hall\n\n${long}\n`), reply('Bye.\n', { prompt: '' })]);
  peer.close('quit');
  await until(() => client.isClosed);
  expect(client.received).toBe(
    '\xff\xfd\x18Hello.\r\nName: Your password will be visible as you type it.\r\nPassword: Again.\r\nPassword: ' +
      `> Hall\r\n\r\n${utf8(long)}\r\n> Bye.\r\n`,
  );
});

test('the first negotiation brings the other offers, and what is not supported is refused every time', async () => {
  const { client } = await greeted();
  expect(await client.exchange('\xff\xfb\x18')).toBe(OFFERS + ASK_FOR_TYPE);
  const unsupported = '\xff\xfd\x03\xff\xfb\x22\xff\xfb\x01\xff\xfd\x01\xff\xfb\xc9';
  const refusals = '\xff\xfc\x03\xff\xfe\x22\xff\xfe\x01\xff\xfc\x01\xff\xfe\xc9';
  expect(await client.exchange(unsupported.repeat(2))).toBe(refusals.repeat(2));
});

test('a client that acknowledges everything is soon left in peace', async () => {
  const { client } = await greeted();
  const answers = { '\xfb': '\xfd', '\xfc': '\xfe', '\xfd': '\xfb', '\xfe': '\xfc' };
  const acknowledge = (bytes: string) =>
    [...bytes.matchAll(/\xff([\xfb-\xfe])(.)/gs)].map(([, verb, option]) => `\xff${answers[verb]}${option}`).join('');
  await client.exchange(`${acknowledge(client.received)}\xff\xfd\x63\xff\xfb\x64\xff\xfd\x01`);
  // Compression is left unanswered, so that the rest stays readable.
  let answer = acknowledge(client.received.replace('\xff\xfb\x56', ''));
  let rounds = 0;
  for (; answer !== '' && rounds < 10; rounds++) answer = acknowledge(await client.exchange(answer));
  expect(rounds).toBe(1);
});

test('Ctrl-C is answered each time, and then the prompt is shown again', async () => {
  const { client } = await negotiated();
  for (const _ of [1, 2]) {
    client.send('half a li\xff\xf4\xff\xfd\x06');
    expect(await client.take(GA)).toBe(`\xff\xfc\x06\r\nName: ${GA}`);
  }
});

test('typing is hidden for each password and only then, though WONT ECHO is never acknowledged', async () => {
  const { client, peer } = await negotiated();
  peer.deliver([password()]);
  expect(await client.exchange('\xff\xfd\x01')).toBe(`${HIDE}Password: ${GA}`);
  peer.deliver([reply('Wrong.\n'), password(), password(), reply('In.\n')]);
  expect(await client.exchange()).toBe(
    `\r\nWrong.\r\n${SHOW}> ${GA}${HIDE}Password: ${GA}\r\nPassword: ${GA}\r\nIn.\r\n${SHOW}> ${GA}`,
  );
  peer.deliver([password()]);
  peer.close('limit');
  expect(await client.take(SHOW)).toBe(`${HIDE}Password: ${GA}${SHOW}`);
});

test('a client that refuses to hide a password is warned, but not for a late answer to WONT', async () => {
  const { client, peer } = await negotiated();
  const [agree, refuse] = ['\xff\xfd\x01', '\xff\xfe\x01'];
  peer.deliver([password(), reply(''), password()]);
  expect(await client.exchange(agree + refuse)).not.toContain('visible');
  expect(await client.exchange(refuse)).toBe(`\r\nYour password will be visible as you type it.\r\nPassword: ${GA}`);
  peer.deliver([reply(''), password()]);
  expect((await client.exchange(refuse)).match(/visible/g)).toHaveLength(1);
});

test('a password prompt that overtook negotiation is hidden as soon as the client speaks', async () => {
  const { client, peer } = await greeted();
  peer.deliver([password()]);
  expect(await client.exchange()).toContain(OFFERS + HIDE);
});

test('once EOR is agreed it ends every prompt, the first included', async () => {
  const { client, peer } = await greeted();
  expect(await client.exchange('\xff\xfd\x19')).toBe(OFFERS + EOR);
  peer.deliver([reply('No.\n', { ok: false })]);
  peer.deliver([news('Bo waves.\n')]);
  expect(await client.exchange()).toBe(`No.\r\n> ${EOR}\r\nBo waves.\r\n> ${EOR}`);
});

test.each([
  ['\x00\xff\xff\x00\x1e', 255],
  ['\x00\x28\x00\x18', 40],
  ['\x00\x00\x00\x00', 80],
  ['\x00\x01\x00\x01', 20],
  ['\x28', 80],
])('the window size %j wraps at %i', async (size, columns) => {
  const { client, peer } = await negotiated(`\xff\xfb\x1f\xff\xfa\x1f${size}\xff\xf0`);
  peer.deliver([reply(`${'x'.repeat(300)}\n`)]);
  expect((await client.exchange()).indexOf('\r\n')).toBe(columns);
});

test.each([
  [terminalTypes('XTERM-256COLOR', 'XTERM-256COLOR'), '\x1b[32mcafé\x1b[0m', false],
  [terminalTypes('dumb', 'dumb'), 'café', false],
  [terminalTypes('TINYFUGUE', 'ANSI-ATTR', 'ANSI'), '\x1b[32mcafe\x1b[0m', false],
  [terminalTypes('TINTIN++', 'xterm', 'MTTS 335'), 'café', true],
  [terminalTypes('A', 'xterm', 'mtts 0'), 'cafe', false],
  [`${terminalTypes('A', 'B', 'MTTS 0')}\xff\xfd\x2a\xff\xfa\x2a\x02UTF-8\xff\xf0`, 'café', false],
  ['\xff\xfd\x2a\xff\xfa\x2a\x03\xff\xf0', 'cafe', false],
])('a client that declares %j is shown %j', async (declared, shown, isScreenReader) => {
  const { client, peer } = await negotiated(`\xff\xfb\x18${declared}`);
  peer.deliver([reply('café\n', { kind: 'news' })]);
  expect(await client.exchange()).toBe(`${utf8(shown)}\r\n> ${GA}`);
  expect(peer.declaresScreenReader).toBe(isScreenReader);
});

test('terminal types are asked for three times at most', async () => {
  const { client } = await negotiated('\xff\xfb\x18');
  expect(await client.exchange(terminalTypes('a', 'b', 'c', 'd', 'e'))).toBe(ASK_FOR_TYPE.repeat(2));
});

test('UTF-8 is offered, and accepted when the client offers it', async () => {
  const { client } = await negotiated();
  expect(await client.exchange('\xff\xfd\x2a')).toBe('\xff\xfa\x2a\x01;UTF-8\xff\xf0');
  expect(await client.exchange('\xff\xfa\x2a\x01 KOI8-R utf-8\xff\xf0')).toBe('\xff\xfa\x2a\x02UTF-8\xff\xf0');
  expect(await client.exchange('\xff\xfa\x2a\x01 KOI8-R\xff\xf0')).toBe('\xff\xfa\x2a\x03\xff\xf0');
});

test("a player's settings outrank what their client declares", async () => {
  const { client, line, peer } = await negotiated(`\xff\xfb\x18${terminalTypes('xterm')}\xff\xfb\x1f`);
  line.preferences = { colour: false, width: 0, ascii: true };
  peer.deliver([reply(`${'é'.repeat(90)}\n`, { kind: 'notice' })]);
  expect(await client.exchange()).toBe(`${'e'.repeat(90)}\r\n> ${GA}`);
});

test('MSSP gives the players and the time of starting, even to a crawler that ignores the probe', async () => {
  const { client } = await greeted();
  expect(await client.exchange('\xff\xfd\x46')).toContain(
    '\xff\xfa\x46\x01NAME\x02Rushlight\x01PLAYERS\x023\x01UPTIME\x021700000000\x01',
  );
});

test('MCCP2 compresses all that follows, flushes each batch, and stops for good when told to', async () => {
  const { client, peer } = await negotiated();
  client.send('\xff\xfd\x56');
  await client.take(START_OF_ZLIB);
  const stream = () => Buffer.from(client.received.split(START_OF_ZLIB)[1]!, 'latin1');
  peer.deliver([reply('Squeezed.\n')]);
  const soFar = () => inflateSync(stream(), { finishFlush: constants.Z_SYNC_FLUSH }).toString('latin1');
  await expect.poll(soFar).toBe(`Squeezed.\r\n> ${GA}`);

  await client.exchange('\xff\xfe\x56\xff\xfd\x56');
  const { buffer, engine } = inflateSync(stream(), { info: true });
  expect(buffer.toString('latin1')).toBe(`Squeezed.\r\n> ${GA}\xff\xfc\x56`);
  expect(stream().toString('latin1', engine.bytesWritten)).toBe('\xff\xfc\x56\xff\xfc\x7b');
});

test('a compressed stream is finished before the connection closes', async () => {
  const { client, peer } = await negotiated();
  client.send('\xff\xfd\x56');
  await client.take(START_OF_ZLIB);
  peer.deliver([reply('Bye.\n', { prompt: '' })]);
  peer.close('quit');
  await until(() => client.isClosed);
  expect(inflateSync(Buffer.from(client.received.split(START_OF_ZLIB)[1]!, 'latin1')).toString()).toBe('Bye.\r\n');
});

test('GMCP begun after signing in describes the game at once, and then only what changes', async () => {
  const { client, line, peer } = await greeted();
  Object.assign(line, { playerName: 'Ana', state: YARD });
  expect(peer.wantsState).toBe(false);
  const inventory = ['Char.Items.List', { location: 'inv', items: [{ id: '1', name: 'lamp (lit)', attrib: 't' }] }];
  const floor = [
    { id: '1', name: 'pump' },
    { id: '2', name: 'rat', attrib: 'm' },
  ];
  expect(gmcpIn(await client.exchange('\xff\xfd\xc9'))).toEqual([
    ['Char.Name', { name: 'Ana', fullname: 'Ana' }],
    ['Room.Info', { num: 699412265, name: 'Yard', area: 'The Yard', exits: { ne: 699412266, d: 0, nest: 0 } }],
    ['Char.Vitals', { hp: 2, maxhp: 3, score: 5 }],
    inventory,
    ['Char.Items.List', { location: 'room', items: floor }],
  ]);
  expect(peer.wantsState).toBe(true);

  peer.deliver([reply('', { state: YARD }), news('', { state: { ...YARD, score: 6 } })]);
  expect(gmcpIn(await client.exchange(gmcp('core.ping 12') + gmcp('Char.Items.Inv ""')))).toEqual([
    ['Char.Vitals', { hp: 2, maxhp: 3, score: 6 }],
    ['Core.Ping'],
    inventory,
  ]);
  peer.close('replaced');
  expect(gmcpIn(await client.take('\xff\xf0'))).toEqual([['Core.Goodbye', 'replaced']]);
});

test('GMCP follows subscriptions, and passes over what is malformed', async () => {
  const { client, line, peer } = await negotiated(`\xff\xfd\xc9${gmcp('Core.Supports.Set ["Room 1"]')}`);
  const chat = news('Bo says, "🐉"\n', { kind: 'chat', chat: { channel: 'say', speaker: 'Bo' }, state: YARD });
  const malformed = ['', 'Core.Supports.Set {', 'Core.Supports.Set [1]', 'Core.Supports.Set', '__proto__ null'];
  await client.exchange(malformed.map(gmcp).join(''));
  line.state = YARD;
  peer.deliver([chat]);
  const names = async (bytes = '') => gmcpIn(await client.exchange(bytes)).map(([name]) => name);
  expect(await names()).toEqual(['Room.Info']);
  expect(await names(gmcp('Core.Supports.Add ["Char.Vitals 1","Comm.Channel 1"]'))).toEqual(['Char.Vitals']);
  peer.deliver([chat]);
  expect(gmcpIn(await client.exchange(gmcp('Core.Supports.Remove ["Comm"]')))).toEqual([
    ['Comm.Channel.Text', { channel: 'say', talker: 'Bo', text: 'Bo says, "🐉"' }],
  ]);
  peer.deliver([chat]);
  expect(await names()).toEqual([]);
});

test('rooms of two worlds have different numbers, though both are the first', async () => {
  const { client, peer } = await negotiated(`\xff\xfd\xc9${gmcp('Core.Supports.Set ["Room 1"]')}`);
  peer.deliver(['ana-loop', 'bo-loop', 'ana-loop'].map((world) => news('', { state: { ...YARD, world } })));
  const [first, second, again] = gmcpIn(await client.exchange()).map(([, { num }]) => num);
  expect(Math.abs(first - second)).toBeGreaterThan(200_000);
  expect(again).toBe(first);
});

test.each([
  ['', 'Comm.Channel'],
  [gmcp('Core.Supports.Add ["Comm 1","Comm.Channel 1"]'), 'Comm.Channel'],
  [gmcp('Core.Supports.Set ["Comm 1"]'), 'comm.channel.text 1'],
])('removing a module stops its messages, though the one above it is held: %#', async (opening, module) => {
  const { client, peer } = await negotiated(`\xff\xfd\xc9${opening}`);
  const chat = news('Bo says, "Hi"\n', { kind: 'chat', chat: { channel: 'say', speaker: 'Bo' } });
  peer.deliver([chat]);
  expect(gmcpIn(await client.exchange(gmcp(`Core.Supports.Remove ["${module}"]`)))).toHaveLength(1);
  peer.deliver([chat]);
  expect(gmcpIn(await client.exchange())).toEqual([]);
});

test('no run of negotiations and payloads keeps the next line from the host', async () => {
  const { telnet, lines } = await standIn();
  const option = fc.constantFrom('\x01', '\x06', '\x18', '\x19', '\x1f', '\x2a', '\x46', '\x56', '\xc9');
  const payload = fc.uint8Array({ max: 0xfe, maxLength: 6 }).map((bytes) => Buffer.from(bytes).toString('latin1'));
  const step = fc.oneof(
    fc.tuple(fc.constantFrom('\xfb', '\xfc', '\xfd', '\xfe'), option).map((parts) => `\xff${parts.join('')}`),
    fc.tuple(option, payload).map((parts) => `\xff\xfa${parts.join('')}\xff\xf0`),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 200, size: 'max' }), async (steps) => {
    lines.length = 0;
    const client = new RawClient(telnet.port);
    client.send(`${steps.join('')}look\n`);
    await until(() => lines[0]?.inputs.length);
    expect(lines[0]!.texts).toEqual(['look']);
    lines[0]!.peer.deliver([reply('Seen.\n', { state: YARD })]);
    lines[0]!.peer.close('quit');
    await until(() => client.isClosed);
  });
  await fc.assert(property, { seed: 1143, numRuns: 60 });
});
