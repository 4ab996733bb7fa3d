// Reading version 3: its faults, and the older worlds that used its words for themselves.
import { describe, expect, test } from 'vitest';
import { mistakesIn } from '../../server/checker/mistakes/index.ts';
import { printNative } from '../../server/formats/native/print.ts';
import { LIGHTHOUSE } from '../support/lighthouse.ts';
import { listRoom, load, loadFiles, play, playing } from './support.ts';

const world = (more, rushlight = 3) => ({ rushlight, start: 'hall', rooms: { hall: {} }, ...more });
const rule = (effect, on = 'try') => ({ rules: [{ on, do: effect }] });

/** Each as "CODE at TEXT: MESSAGE", where TEXT is what the diagnostic points at. */
const diagnosed = (content) =>
  load(content).diagnostics.map(
    ({ code, source, sourceColumn, message }) => `${code} at ${source.slice(sourceColumn - 1)}: ${message}`,
  );

const nested = (depth) => (depth === 0 ? [] : [{ say: 'More.', choices: nested(depth - 1) }]);

test.each([
  [{ things: { hat: { carried: 'cook' } } }, /^unknown-id at "cook".*No role/],
  [rule("IF(ROLE(ME) = 'cook', STOP)"), /^unknown-id at 'cook'.*No role/],
  [rule(['STOP', "FINISH('gone')"]), /^unknown-id at 'gone'.*No ending/],
  [rule('FINISH(WORDS)'), /^bad-argument at WORDS/],
  [{ roles: { cook: { start: 'galley' } } }, /^unknown-id at "galley"/],
  [{ things: { boat: { in: 'boat', props: { vehicle: true } } } }, /^containment-loop at "boat"/],
  [{ things: { cat: { in: 'hall', topics: [{ about: ['it'], text: '', choices: nested(60) }] } } }, /^too-deep/],
  [
    {
      things: { cat: { in: 'hall', topics: [{ about: ['it'], text: '', choices: Array(101).fill({ say: 'Hm.' }) }] } },
    },
    /limit of 100 choices/,
  ],
  [
    { roles: Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`role${index}`, {}])) },
    /limit of 100 roles/,
  ],
  [rule('FOR(GAME, IF(TRUE, FOR(HERE, STOP)))'), /^rule-syntax at FOR\(HERE.*inside FOR/],
  [rule('hall.lit'), /^rule-syntax.*Expected "=", "\+=" or "-="/],
  [rule('ghost.n += 1'), /^unknown-id at ghost/],
  [rule(["FOR(GAME, WHISPER('a'))", "WHISPER('b')"], 'tick'), /^no-player at WHISPER\('b/],
  [rule("SAY('It\\'s {hall.n +}')"), /^rule-syntax at \}'\)/],
  [rule("GAME.mood = '{~a|b}'"), /^bad-argument at \{~a/],
  [rule([{ say: 'A {ghost.n}' }]), /^unknown-id at ghost/],
  [rule(`SAY('"My father's oars"')`), /^rule-syntax at s oars.*write it curly/],
  [{ rooms: { hall: { text: 'A {hall.n' } } }, /^rule-syntax at \{hall.*never closed/],
  [{ rooms: { hall: { text: ['A', '{~a|b'] } } }, /^rule-syntax at \{~a.*never closed/],
  [{ rooms: { hall: { text: '{two words}' } } }, /^rule-syntax at words.*write \{\{/],
  [{ rooms: { hall: { text: '{RAND(1, 6)}' } } }, /^bad-argument at RAND/],
  [{ rooms: { hall: { text: '{~'.repeat(5000) } } }, /^rule-syntax.*limit of 200/],
  [{ cover: { colour: 'red' } }, /^bad-value at "red".*#1f6f8b/],
  [{ cover: { emblem: 'ab' } }, /^bad-value at "ab".*one character/],
])('a fault is reported where it is %#', (more, pattern) => {
  expect(diagnosed(world(more))).toEqual([expect.stringMatching(pattern)]);
});

test.each(['’', "\\'"])('the advice on quotes works: %s', (apostrophe) => {
  expect(play(world(rule(`SAY('"My father${apostrophe}s oars"')`))).say('try')).toMatch(/^"My father['’]s oars"\n$/);
});

test('a world that uses it all loads cleanly, has no mistakes, and is printed as it is read', () => {
  const loaded = load(LIGHTHOUSE);
  expect([loaded.diagnostics, mistakesIn(loaded, 'unknown')]).toEqual([[], []]);
  expect(load(printNative(loaded.definition)).definition).toEqual(loaded.definition);
});

test.each([
  [{ things: { cat: { in: 'hall' } }, rules: [{ on: '2', at: 'cat', do: 'STOP' }] }, 2, /is a verb.*"'2'"/],
  [
    {
      rules: [
        { on: 'a', do: "SET(GAME, 'diver', ME)" },
        { on: 'b', do: "SET(GET(GAME, 'diver'), 'score', 1)" },
      ],
    },
    2,
    /^SET does nothing.*FOR/,
  ],
  [{ things: { hat: { in: 'hall' } }, ...rule('AT(hat).score += 1') }, 3, /^SET does nothing when AT\(hat\)/],
  [
    { things: { log: { in: 'hall' } }, rooms: { hall: { exits: { east: { to: 'hall', by: 'log' } } } } },
    3,
    /cannot be boarded/,
  ],
  [{ words: { get: ['nab'], north: ['fore'], flurb: ['x'] } }, 3, /^"flurb" is no verb/],
  [{ rooms: { hall: { text: '{GAME.cdoe}' } }, ...rule('GAME.code = 1') }, 3, /slip for "code"/],
])('check names a mistake that play would not %#', (more, version, pattern) => {
  expect(mistakesIn(load(world(more, version)), 'winnable').map(({ message }) => message)).toEqual([
    expect.stringMatching(pattern),
  ]);
});

test('check finds none in a role’s own counts, or in acting on a remembered player who is the actor', () => {
  const rules = [
    { on: 'dive', if: 'ME.air > 3', do: 'ME.air -= 1; GAME.diver = ME' },
    { on: 'rise', if: 'GAME.diver = ME', do: 'GAME.diver.score += 1' },
    { on: 'start', at: 'deck', do: 'GAME.score += 1' },
  ];
  const more = {
    sharedScore: true,
    rooms: { hall: {}, deck: {} },
    roles: { diver: { start: 'deck', props: { air: 9 } } },
    rules,
  };
  expect(mistakesIn(load(world(more)), 'unknown')).toEqual([]);
});

describe('an older world', () => {
  test.each([1, 2])('of version %i keeps its braces, and its own use of the new words', (version) => {
    const ana = play(
      world(
        {
          player: { capacity: 1 },
          rooms: {
            hall: {
              text: 'A {hall} {{x}}',
              exits: { up: { to: 'COUNT', text: '}{', if: "GET(van, 'vehicle')", else: '{no}' } },
            },
            COUNT: {},
          },
          things: {
            van: {
              in: 'hall',
              text: '{~a|b}',
              props: { vehicle: true, portable: true, writing: '{GAME.n}', note: '{own}' },
            },
            pen: { carried: 'true' },
          },
          rules: [
            {
              on: ['order', 'role', 'about', 'board X'],
              do: `SAY('{' + GET(van, 'writing') + GET(van, "note") + NAME(COUNT))`,
            },
            { on: 'order X', do: "SAY('On its way.')" },
          ],
        },
        version,
      ),
    );
    expect(ana.opening).toContain('A {hall} {{x}}');
    for (const line of ['order', 'role', 'about', 'board van']) expect(ana.say(line)).toBe('{{GAME.n}{own}COUNT\n');
    expect(['order van', 'x van', 'read van'].map(ana.say)).toEqual(['On its way.\n', '{~a|b}\n', '{GAME.n}\n']);
    ana.say('get in van');
    expect(ana.state().aboard).toBeUndefined();
    ana.say('get van');
    expect(ana.holding()).toEqual(['pen', 'van']);
    expect(ana.say('up')).toContain('}{');
  });

  test('is told which version its words need', () => {
    expect(diagnosed(world({ roles: {}, ...rule('hall.n = 1') }, 2))).toEqual([
      expect.stringMatching(/^unknown-key.*needs "rushlight": 3/),
      expect.stringMatching(/^rule-syntax.*full stop needs "rushlight": 3/),
    ]);
    expect(diagnosed(world(rule("WHISPER('a')"), 2))).toEqual([
      expect.stringContaining('WHISPER needs "rushlight": 3'),
    ]);
  });

  test('in another format keeps its braces, also when converted, and can be given roles by a rules file', () => {
    const map = { rooms: [{ ...listRoom('den'), desc: 'A {den}.' }] };
    const rules = { rushlight: 3, roles: { fox: { briefing: 'You are in the {NAME(HERE)}.' } } };
    const loaded = loadFiles({ 'den.map': map, 'den.rules.json': rules });
    for (const each of [loaded, load(printNative(loaded.definition))])
      expect(playing(each).opening).toMatch(/You are in the den\..*A \{den\}\./s);
  });
});
