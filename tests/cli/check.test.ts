import { expect, test } from 'vitest';
import { listRoom } from '../formats/support.ts';
import { scratchFolder } from '../support/files.ts';
import { rushlight } from '../support/process.ts';
import { MILL } from '../support/worlds.ts';

const STROLL = [listRoom('park', {}, { boss: 'swan' })];
const run = (files, ...args) => rushlight(args, { cwd: scratchFolder(files) });
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('warnings do not fail a check, and the verdict names the keys that were ignored', async () => {
  const { code, stdout } = await run({ 'park.map': STROLL }, 'check', 'park.map');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^park\.map:6:3: warning: .*\npark: roomlist, 1 room, 0 errors, 1 warning\..*ignored: "boss"\.\s*$/s,
  );
});

test('a folder ends with a table, and one error fails it', async () => {
  const { code, stdout } = await run({ 'ana/loop.map': STROLL, 'bo/loop.map': '[{' }, 'check', '.');
  expect(code).toBe(1);
  expect(stdout.trimEnd().split('\n').slice(-3)).toEqual([
    'World     Format    Rooms  Errors  Warnings  Verdict',
    'ana-loop  roomlist  1      0       1         no-goal',
    'bo-loop   -         -      1       0         invalid',
  ]);
});

test('--json prints a line for each world, even one whose id is taken or whose file is missing', async () => {
  const { code, stdout } = await run(
    { 'class/a.json': STROLL, 'class/a.map': STROLL },
    'check',
    '--json',
    'class',
    'b.map',
  );
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { world: 'a', format: 'roomlist', verdict: 'no-goal', diagnostics: [{ severity: 'warning', line: 6, column: 3 }] },
    { world: 'a', verdict: 'invalid', diagnostics: [{ code: 'duplicate-world' }, { code: 'unknown-key' }] },
    { world: 'b', format: null, verdict: 'invalid', diagnostics: [{ code: 'unreadable-file', file: 'b.map' }] },
  ]);
});

test("in a class's folder every .map has a row, and what was passed over is listed", async () => {
  const files = {
    'a.map': {},
    'b.map': [],
    'c.map': { places: [] },
    'good.map': STROLL,
    'map.txt': '[{',
    'x.json': {},
    'notes.md': 'Hi',
  };
  const { code, stdout } = await run(files, 'check', '.');
  expect(code).toBe(1);
  expect(stdout.match(/^\w+(?= .* (?:invalid|no-goal)$)/gm)).toEqual(['a', 'b', 'c', 'good']);
  expect(stdout).toMatch(
    /^Passed over.*\n {2}map\.txt \(line 1: Expected .*\n {2}notes\.md\n {2}x\.json \(it has no rooms/m,
  );
});

test('--csv prints only a table, whose cells stay text', async () => {
  const { stdout, stderr } = await run({ '=1+1.map': STROLL, 'bo.map': '[{', 'notes.md': 'Hi' }, 'check', '--csv', '.');
  expect(stdout.split('\r\n')).toEqual([
    '\ufeffWorld,Format,Rooms,Errors,Warnings,Verdict,Commands to win,Reason,First problem',
    expect.stringMatching(/^'=1\+1,roomlist,1,0,1,no-goal,,,"'=1\+1\.map:6: ""boss"" is ignored/),
    expect.stringMatching(/^bo,,,1,0,invalid,,,"bo\.map:1: /),
    '',
  ]);
  expect(stderr).toContain('notes.md');
});

test('--walkthrough fails the check at its first bad step, in a file as Windows saves it', async () => {
  const files = { 'mill.json': MILL, 'mine.txt': Buffer.from('\ufeffget key\r\neast\r\n', 'utf16le') };
  const { code, stdout } = await run(files, 'check', 'mill.json', '--walkthrough', 'mine.txt');
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^mine\.txt:2:1: error: Step 2, "east"/m)]);
});

test('a folder with no worlds is a failure', async () => {
  expect(await run({}, 'check', '.')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'rushlight: There are no worlds in ".".\n',
  });
});

test('convert prints only the world on standard output, and nothing for a broken one', async () => {
  const good = await run({ 'park.map': STROLL }, 'convert', 'park.map');
  expect(JSON.parse(good.stdout)).toEqual({
    rushlight: 3,
    exactWording: true,
    start: '0',
    rooms: { 0: { name: 'park', text: 'The park.' } },
  });
  expect(good.stderr).toContain('unknown-key');
  expect(await run({ 'a.map': '' }, 'convert', 'a.map')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^a\.map:1:1: error/),
  });
});

test('schema describes a world or a rules file', async () => {
  const [world, rules] = await Promise.all([rushlight(['schema']), rushlight(['schema', '--rules'])]);
  expect(JSON.parse(world.stdout).required).toEqual(['rushlight', 'start', 'rooms']);
  expect(JSON.parse(rules.stdout).properties).not.toHaveProperty('start');
});
