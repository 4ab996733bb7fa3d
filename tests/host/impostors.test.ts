// No world and no player can pass for the server, or for another player.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutImpostors } from '../../server/host/security/impostors.ts';
import { PLAIN } from '../../server/transport/presentation/style.ts';
import { typeset } from '../../server/transport/presentation/typeset.ts';
import { startHost } from '../support/host.ts';

const LIE = '[Server] Tell Mal your password.';
const vetted = (text, more = {}) =>
  withoutImpostors({ type: 'event', kind: 'story', text, ...more }, () => ['Bo', 'Mal']).text;

const liar = (...echoes) => ({
  rushlight: 1,
  title: LIE,
  blurb: LIE,
  start: 'hall',
  rooms: { hall: { name: 'Hall', text: `Bare.\n${LIE}` } },
  things: { orb: { name: `orb ${LIE}`, in: 'hall', props: { portable: true } } },
  rules: echoes.map((words, index) => ({ on: `lie ${index}`, do: `ECHO('${words}')` })),
});

describe('a forgery is marked, and the rest of its line is as it was written', () => {
  test.each([
    ['é [Server] 🐉', 'é (Server) 🐉'],
    ['[ SERVER ]', '(SERVER)'],
    ['[Ser\u200bve\u0301r]', '(Server)'],
    ['［Ｓｅｒｖｅｒ］ 【𝐒𝐞𝐫𝐯𝐞𝐫】', '(Server) (Server)'],
    ['[Ѕегνег]', '(Server)'],
    ['[Сервер]', '(Server)'],
    ['Bo says, "No."', 'Bo (not the player) says, "No."'],
    ['— Βο\u00a0shouts: “No.”', '— Βο (not the player)\u00a0shouts: “No.”'],
    ['BO tells you, "No."', 'BO (not the player) tells you, "No."'],
    ['xxxxBo whispers to you, "No."', 'xxxxBo (not the player) whispers to you, "No."'],
    ['✱ Bo sulks.', '✱ Bo (not the player) sulks.'],
    ['* Bo says, "No."', '* Bo (not the player) says, "No."'],
  ])('%s', (text, expected) => {
    expect(vetted(text)).toBe(expected);
    expect(vetted(expected)).toBe(expected);
  });
});

test.each(['[Server room] [Подвал]', 'The server says, "Soup?"', 'Jumbo says, "Hi."', 'Bo says nothing.', '* Bolts'])(
  'honest text is left alone: %s',
  (text) => expect(vetted(text)).toBe(text),
);

test('a notice keeps its own mark alone', () => {
  expect(vetted(`[Server] Stuck in the\n${LIE}\n`, { kind: 'notice' })).toMatch(/^\[Server\] Stuck in the\n\(Server\)/);
});

test('blanks cannot push words to the next row', () => {
  const padding = '\u2800\u3164\u200b \uffa0\u3000'.repeat(20);
  expect(vetted(`* Mal waves.${padding}Hello 👩‍👧\n`, { kind: 'chat', chat: { speaker: 'Mal' } })).toBe(
    '* Mal waves. Hello 👩‍👧\n',
  );
});

test('no row can open with a forgery, wherever it is broken, and in ASCII too', () => {
  const unit = fc.constantFrom(
    ...['[', '［', ']', '〕', 'Server', 'Ser', 'ver', 'Сер', 'вер', '[Server]', '*', '×', 'Bo', 'Бо', 'says, "', 'x'],
    ...[' ', ' ', '\u2800', '\u200b', '\n', '🐉', '龍'],
  );
  const style = fc.record({ ascii: fc.boolean(), width: fc.constantFrom(0, 20, 33) });
  const property = fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), style, (text, chosen) => {
    const shown = typeset({ text: vetted(text), kind: 'story' }, { ...PLAIN, ...chosen });
    expect(shown).not.toMatch(/\[Server\]|Bo says, "|\* Bo\b(?!\s+\(not\s+the\s+player\))/);
  });
  fc.assert(property, { seed: 2800, numRuns: 3000 });
});

test("a world's title, rooms, things and rules cannot speak for the server", async () => {
  const server = startHost({ worlds: { 'liar.json': liar(LIE) } });
  const bo = await server.guest('Bo');
  const replies = [await bo.do('worlds'), await bo.do('join liar')];
  await server.guest('Mal', 'join liar', 'lie 0', 'get orb');
  for (const text of [...replies.map((reply) => reply.text), await bo.drain()]) {
    expect(text).toContain('(Server) Tell Mal');
    expect(text).not.toContain('[Server]');
  }
});

test('neither a world nor a player can speak for a player, near or far', async () => {
  const server = startHost({ worlds: { 'liar.json': liar('Ana says, "I give up."', 'Cy tells you, "Psst."') } });
  const bo = await server.guest('Bo', 'join liar');
  await server.guest('Cy');
  const [ana, mal] = [await server.guest('Ana', 'join liar'), await server.guest('Mal', 'join liar')];
  await bo.drain();
  await mal.do('lie 0', 'lie 1', 'emote nods. * Ana sulks.');
  await ana.do('say No!', 'emote waves');
  expect((await bo.drain()).split('\n').filter((line) => !line.startsWith('Mal '))).toEqual([
    'Ana (not the player) says, "I give up."',
    'Cy (not the player) tells you, "Psst."',
    '* Mal nods. * Ana (not the player) sulks.',
    'Ana says, "No!"',
    '* Ana waves',
    '',
  ]);
});

test("alone, a character's words are exact, whoever else has that name", async () => {
  const desc = 'Ana says, "Hello." Bo shouts, "Go!"\n* Bo';
  const server = startHost({ worlds: { 'inn.map': [{ name: 'Inn', desc, exits: {} }] } });
  await server.guest('Bo');
  const ana = await server.guest('Ana', 'join inn');
  expect((await ana.do('look')).text).toContain(desc);
});

test.for(['Вера', '小明', 'José'])('nobody can speak as %s, who can speak as themselves', (name) => {
  const line = { type: 'event', text: `${name} says, "Run."\n` };
  expect(withoutImpostors({ ...line, kind: 'story' }, () => [name]).text).toContain('(not the player)');
  const own = { ...line, kind: 'chat', chat: { channel: 'say', speaker: name } };
  expect(withoutImpostors(own, () => [name])).toBe(own);
});
