import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadWorld } from '../../server/formats/load.ts';
import { WORLD_LIMITS } from '../../server/world/limits.ts';
import { scratchFolder } from '../support/files.ts';
import { codesOf, load, play, SAMPLES, transcript } from './support.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const ENCODINGS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'big-endian UTF-16 without a mark': (text) => utf16(text).swap16(),
  'its first accent far in': (text) => ' '.repeat(300_000) + text,
  'a byte-order mark on Windows-1252': (text) => Buffer.from(`ï»¿${text}`, 'latin1'),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'a Markdown fence': (text) => `\`\`\`json\n${text}\n\`\`\`\n`,
  'no-break spaces': (text) => text.replace(/^ +/gm, '\u00a0'),
};
const FIELDS =
  /"(rooms|name|desc|items|start|text|commands|ID|COMMAND|startingRoomId|start_at|properties|is_locked)":/g;
const SLIPS = {
  comments: (text) => `// a "note\n# and “another\n${text.replace('\n', ' /* it’s */\n')}`,
  'trailing commas': (text) => text.replace(/(?<=[^[{])\n *(?=[\]}])/g, ',\n'),
  'curly quotes': (text) => text.replace(/"(.*?)"/g, '“$1”'),
  'keys in another case': (text) =>
    text.replace(FIELDS, (key) => (/[a-z]/.test(key) ? key.toUpperCase() : key.toLowerCase())),
  'numbers and flags in quotes': (text) => text.replace(/(?<=": )(\d+|true|false)/g, '"$1"'),
};

describe.each(Object.entries(SAMPLES))('%s gives the same game', (_, { content, walkthrough }) => {
  const isJson = typeof content !== 'string';
  test.each(Object.entries(isJson ? { ...ENCODINGS, ...SLIPS } : ENCODINGS))('with %s', (_, change) => {
    const text = isJson ? JSON.stringify(content, null, 1) : content;
    expect(change(text)).not.toBe(text);
    expect(transcript(play(change(text)), walkthrough)).toEqual(transcript(play(text), walkthrough));
  });
});

test('Windows-1252 keeps its quotes and dashes, and curly quotes within text stay', () => {
  const bytes = Buffer.from('[{"name": "\x93a\x94 \x96 \x80 # b", "desc": "", "exits": {}}]', 'latin1');
  expect(play(bytes).state().room.name).toBe('“a” – € # b');
});

test.each([
  ["{'a': 1}", 'double quotes'],
  ['{"a": True}', 'spells True as true'],
  ['{"a": "b\nc"}', 'no closing quote'],
  ['{"a": "C:\\games"}', 'backslash'],
  ['{"a": “b}', 'Curly quotes'],
  ['{"a": 1 "b": 2}', 'comma'],
  ['[{"a": 1}', 'the file ends'],
])('%s is refused, with the cause', (text, cause) => {
  expect(load(text).diagnostics).toMatchObject([{ code: 'json-syntax', message: expect.stringContaining(cause) }]);
});

test('half of a surrogate pair is mended alike wherever it stands, as SQLite would not keep it', () => {
  const id = 'b\ud83d';
  const { world } = load({ rushlight: 1, start: id, rooms: { [id]: {}, '😀': { exits: { up: id } } } });
  expect([world.start, ...world.entities.keys()]).toEqual(['b\ufffd', 'b\ufffd', '😀']);
});

test('a string of millions of escapes does not overflow the stack', () => {
  const text = '\\n'.repeat(5_000_000);
  expect(codesOf(load(`# note\n[{"name": "a\\\\", "desc": "${text}#", "exits": {}}]`))).toEqual([]);
  expect(codesOf(load(`(display "${text}\\\\") ${SAMPLES.dungeon.content}`))).toEqual([]);
});

describe('a world past a limit is refused by name', () => {
  const refusal = (code, limit) => [{ code, message: expect.stringContaining(limit) }];

  test('size', () => {
    const file = join(scratchFolder({ 'a.map': '[' }), 'a.map');
    truncateSync(file, WORLD_LIMITS.bytes + 1);
    expect(loadWorld(file).diagnostics).toMatchObject(refusal('too-large', '64 MiB'));
  });

  test.each([
    `[{"exits":{}}${',{}'.repeat(WORLD_LIMITS.rooms)}]`,
    `(build-dungeon ${'() '.repeat(WORLD_LIMITS.rooms + 1)})`,
  ])('rooms %#', (text) => {
    expect(load(text).diagnostics).toMatchObject(refusal('too-many-rooms', '200,000'));
  });

  test.each(['[', '{"a":', '(build-room ', "(build-room) '", '(build-room) #;'])('nesting of %s', (opening) => {
    const text = opening.startsWith('(build-room)')
      ? opening + opening.slice(13).repeat(50_000)
      : opening.repeat(50_000);
    expect(load(text).diagnostics).toMatchObject(refusal('too-deep', 'nesting 100'));
  });

  test('nesting in a rule', () => {
    const world = { ...SAMPLES.native.content, rules: [{ on: 'enter', if: '('.repeat(50_000) }] };
    expect(codesOf(load(world))).toEqual(['rule-syntax']);
  });
});

test('one stray byte in a UTF-8 file is pointed out, and costs only its own character', () => {
  const name = 'Le café où l’été s’écoule près de l’église déjà fermée';
  const bytes = Buffer.concat(
    [`[{"name": "${name}",\n"desc": "It`, [0x92], 's hot.", "exits": {}}]'].map((part) => Buffer.from(part)),
  );
  expect(load(bytes).diagnostics).toMatchObject([{ code: 'legacy-encoding', line: 2, column: 12 }]);
  expect(play(bytes).state().room.name).toBe(name);
});
