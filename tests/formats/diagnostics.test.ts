import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { refusalOf } from '../../server/catalogue/listing.ts';
import { checkLoaded } from '../../server/checker/check.ts';
import { checkStory } from '../../server/checker/story.ts';
import { CODES } from '../../server/formats/codes.ts';
import { formatDiagnostic } from '../../server/formats/diagnostic.ts';
import { findWorlds, loadFiles, loadWorld } from '../../server/formats/load.ts';
import { MOST_RULES, MOST_THINGS } from '../../server/formats/reading/limits.ts';
import { Source } from '../../server/formats/reading/source.ts';
import { MOST_OF_ONE_CODE } from '../../server/formats/report.ts';
import { roomList } from '../../server/formats/roomlist/roomlist.ts';
import { loadStory } from '../../server/formats/story.ts';
import { PastLimit } from '../../server/jobs/errors.ts';
import { StoryRunner } from '../../server/stories/story-runner.ts';
import { scratchFolder } from '../support/files.ts';
import { startJobs } from '../support/jobs.ts';
import { ROOT } from '../support/process.ts';
import { scottFile } from './scott-file.ts';
import { codesOf, gridRoom, listRoom, load, onInput, SAMPLES } from './support.ts';

const room = (more) => load([listRoom('a', {}, more)]);
const native = (more) => load({ rushlight: 1, start: 'a', rooms: { a: {} }, ...more });
const rule = (more) => native({ rules: [{ on: 'enter', ...more }] });
const START = gridRoom(0, 0, 0, { IS_START: true });
const events = (rooms, event = onInput('A', '', '')) => load({ rooms, events: [event] });
const castle = (more) =>
  load({ player: 'p', start_at: 'a', characters: [{ name: 'p' }], locations: [{ name: 'a' }], ...more });

/** What is reported by `check`, and not by loading. */
function checked(more, solution) {
  const walkthrough = solution && { source: new Source('mine.txt', solution), seed: 1 };
  return { diagnostics: checkLoaded('w', native(more), { budgetMs: 30_000, walkthrough }).diagnostics };
}
const PRAYER = { rules: [{ on: 'pray', do: "END('won')" }] };

/** For each code, something that draws it and nothing else. */
/** A sound header, whose every address leads to zeros. */
const HEADER_ALONE = Buffer.concat([Buffer.of(5, 0, 0, 0, 0, 0), Buffer.alloc(10, '0040', 'hex'), Buffer.alloc(112)]);
const storyOf = (content) => loadStory(join(scratchFolder({ 'a.z5': content }), 'a.z5'));

const CAUSES = {
  'unreadable-file': () => loadWorld(join(scratchFolder(), 'absent.map')),
  'empty-file': () => load(' \n'),
  'unknown-format': () => load({ version: 2 }),
  'too-large': () =>
    load([
      listRoom('a', Object.fromEntries(Array.from({ length: 700 }, (_, n) => [n, 0])), {
        items: ['k'.repeat(1e5)],
        required_item: 'k'.repeat(1e5),
      }),
    ]),
  'too-many-rooms': () => load(`{"rooms": [${'0,'.repeat(200_001)}]}`),
  'too-many-things': () => room({ items: Array(MOST_THINGS + 1).fill('a') }),
  'too-many-rules': () => native({ rules: Array(MOST_RULES + 1).fill({ on: 'hum' }) }),
  'too-costly': () => refusalOf('a.map')(new PastLimit('It is too much.')),
  'too-deep': () => load('['.repeat(101)),
  'json-syntax': () => load('[{]'),
  'scheme-syntax': () => load('(build-dungeon'),
  'missing-field': () => room({ desc: undefined }),
  'bad-value': () => room({ name: 7 }),
  'no-rooms': () => load({ rooms: [] }),
  'unknown-room': () => room({ exits: { up: -1 } }),
  'ambiguous-room': () => load([listRoom('a', { up: 'a' }), listRoom('a')]),
  'shared-cell': () => events([START, gridRoom(1, 0, 0)]),
  'unknown-id': () => castle({ player: 'q' }),
  'duplicate-id': () => native({ things: { a: {} } }),
  'reserved-name': () => native({ player: { $dice: 1 } }),
  'wrong-kind': () => native({ start: 'b', things: { b: {} } }),
  'containment-loop': () => native({ things: { b: { in: 'b' } } }),
  'rule-syntax': () => rule({ if: '1 +' }),
  'bad-argument': () => rule({ do: "END('drawn')" }),
  'no-player': () => load({ rushlight: 2, start: 'a', rooms: { a: {} }, rules: [{ on: 'tick', if: 'AT(ME) = a' }] }),
  'follow-circle': () =>
    load({ rushlight: 2, start: 'a', rooms: { a: {} }, things: { cat: { in: 'a', props: { follows: 'cat' } } } }),
  'bad-trigger': () => rule({ on: 'X' }),
  'duplicate-world': () => findWorlds(scratchFolder({ 'a b.map': [listRoom('a')], 'A/b.json': [listRoom('a')] })),
  'several-worlds': () => loadFiles({ 'a.map': '[', 'b.map': '[' }, 'both'),
  'import-failed': () => {
    vi.spyOn(roomList, 'read').mockImplementationOnce(() => expect.unreachable('a fault in an importer'));
    return room();
  },
  'legacy-encoding': () => load(Buffer.from(JSON.stringify([listRoom('é')]), 'latin1')),
  'curly-quotes': () => load('[{“name”: “a”, "desc": "", "exits": {}}]'),
  'duplicate-key': () => load('[{"name": "a", "name": "b", "desc": "", "exits": {}}]'),
  'unknown-key': () => room({ colour: 'red' }),
  'ignored-value': () => room({ items: [{}] }),
  'quoted-value': () => native({ player: { coins: '3' } }),
  'likely-typo': () => native({ things: { cup: { props: { portible: true } } } }),
  'unreachable-room': () => load([listRoom('a'), listRoom('b', { up: 0 })]),
  'dangling-exit': () => events([{ ...START, EXIT_WEST: true }]),
  'keyless-lock': () => room({ locked: true }),
  'missing-item': () => room({ winning_items: ['grail'] }),
  'duplicate-name': () => castle({ locations: [{ name: 'a' }, { name: 'a' }] }),
  'unclear-start': () => events([gridRoom(0, 0, 0)]),
  'cut-short': () => loadFiles({ 'a.dat': '0 1 2' }, 'a'),
  'guessed-win': () => loadFiles({ 'a.dat': scottFile({ actions: [['pray', '', 'end']] }) }, 'a'),
  'dead-event': () => events([START], { TRIGGER_TYPE: 'ON_TICK' }),
  'unused-id': () => events([START], onInput('A', 'HAS_ITEM(9)', '')),
  'unknown-behaviour': () => castle({ actions: ['juggle'] }),
  'stray-rules': () => findWorlds(scratchFolder({ 'a.rules.json': {} })),
  'locked-away': () => checked({ rooms: { a: { exits: { up: { to: 'b', if: 'FALSE' } } }, b: {} } }),
  'unobtainable-item': () => checked({ things: { cup: { props: { portable: true } } } }),
  'dead-end': () =>
    checked({ rooms: { a: { exits: { down: 'b' } }, b: {} }, rules: [{ on: 'pray', at: 'a', do: "END('won')" }] }),
  'walkthrough-fails': () => checked(PRAYER, 'look'),
  'refused-step': () => checked(PRAYER, 'fly\npray'),
  'never-set': () => checked({ rules: [{ on: 'hum', if: "GET(ME, 'merry')" }] }),
  'inert-property': () => checked({ rooms: { a: { props: { dark: true } } } }),
  'never-fires': () => checked({ rules: [{ on: 'every turn' }] }),
  'never-true': () => checked({ rushlight: 2, rules: [{ on: 'before', if: "WAY = 'up'" }] }),
  'bypassed-phrase': () =>
    checked({ rooms: { a: { exits: { up: 'a' } } }, rules: [{ on: 'go up', do: "REFUSE('No.')" }] }),
  'cannot-be-carried': () => checked({ things: { oak: { in: 'a' } }, rules: [{ on: 'hum', if: 'HAS(ME, oak)' }] }),
  'ambiguous-key': () =>
    checked({
      rooms: { a: { exits: { up: { to: 'a', keys: ['key'] } } } },
      things: {
        key: { in: 'a', props: { portable: true } },
        spare: { name: 'key', in: 'a', props: { portable: true } },
      },
    }),
  'price-too-high': () => checked({ rules: [{ on: 'pay', if: "GET(ME, 'coins') > 5", do: "SET(ME, 'coins', 1)" }] }),
  'damaged-story': () => storyOf(Buffer.of(5)),
  'unsupported-story': () => storyOf('Glul'),
  'compiled-story': () => loadWorld(join(scratchFolder({ 'a.z5': HEADER_ALONE }), 'a.z5')),
  'story-fails': async () => {
    const { diagnostics } = await checkStory('a', 'a.z5', storyOf(HEADER_ALONE), new StoryRunner(startJobs()));
    return { diagnostics };
  },
  'unreachable-ending': () => checked({ rushlight: 3, endings: { home: { title: 'Home', text: 'Home.' } } }),
  'way-to-lose': () => checked({ rules: [{ on: 'jump', do: "END('lost')" }] }),
};

test.each(Object.entries(CODES).filter(([code]) => code !== 'more-omitted'))(
  '%s',
  async (code, { severity, advice }) => {
    const { diagnostics, world } = await CAUSES[code]();
    expect(diagnostics).toMatchObject([{ code, severity, advice }]);
    if (severity === 'error') expect(world).toBeUndefined();
  },
);

test('more-omitted counts a flood, and other kinds are still shown', () => {
  const loaded = load([...Array(1000).fill({ name: 'a', exits: {} }), listRoom('b', { up: 'c' })]);
  expect(codesOf(loaded)).toEqual([...Array(MOST_OF_ONE_CODE).fill('missing-field'), 'unknown-room', 'more-omitted']);
  expect(loaded.diagnostics.at(-1).message).toContain(`${1000 - MOST_OF_ONE_CODE} more`);
});

test('docs/checking.md lists every code', () => {
  const page = readFileSync(join(ROOT, 'docs/checking.md'), 'utf8');
  expect(Object.keys(CODES).filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});

test('a diagnostic shows its place, its line and what to do', () => {
  const [diagnostic] = load('[\r\n\t{"name": "門", "desc": "", "exits": {}, "itmes": []}\r\n]').diagnostics;
  expect(formatDiagnostic({ ...diagnostic, file: 'a.map' }).split('\n')).toEqual([
    'a.map:2:41: warning: "itmes" is ignored: it is not a key of this room. Did you mean "items"? [unknown-key]',
    '  |  {"name": "門", "desc": "", "exits": {}, "itmes": []}',
    `  | ${' '.repeat(41)}^`,
    `  ${CODES['unknown-key'].advice}`,
  ]);
});

test('a diagnostic is short and plain, whatever the file holds', () => {
  const [diagnostic] = load(
    `[{"name": "a", "desc": "${'x'.repeat(9999)}\u001b[2J", "exits": {"up": "${'\\u001b]0;y'.repeat(999)}"}}]`,
  ).diagnostics;
  const text = formatDiagnostic({ ...diagnostic, file: '\u001b[2J.map' });
  expect(text).not.toContain('\u001b');
  expect(text.length).toBeLessThan(500);
});

test('a room that a rule moves the player to is not unreachable', () => {
  const { content } = SAMPLES.native;
  const rules = [{ on: 'jump', do: 'MOVE(moon)' }];
  expect(codesOf(load({ ...content, rooms: { ...content.rooms, moon: {} }, rules }))).toEqual([]);
});
